import { area, type Size } from '../life/board';
import { countIn, fitSources, type FoundRule, type Observation, type Sources } from '../life/fit';
import { BUSY_BOARDS, fixedBoards } from '../life/generators';
import { rightWiring } from '../life/model';
import { isRightWiring, type Wiring } from '../life/wiring-mistakes';
import { once } from '../once';
import type { Player } from './player';
import { observe, referencesAt, type Fitted } from './study';

const BOARDS_TO_FIT_A_CELL = 120;

/**
 * The cells whose outcome the found rule does not explain, had they the right neighbours.
 * @param anyOrder Also accepts whatever could come of seeing some neighbours after they have changed.
 */
export function oddCells(rule: FoundRule, size: Size, seen: Observation, anyOrder = false): number[] {
  const cells = area(size);
  const wiring = rightWiring(size);
  const odd: number[] = [];
  for (let cell = 0; cell < cells; cell++) {
    const around = wiring[cell];
    const explains = (count: number): boolean => rule(seen[cell], count) !== !seen[cells + cell];
    if (explains(countIn(seen, around))) continue;
    const fewest = around.filter((each) => seen[each] && seen[cells + each]).length;
    const most = around.filter((each) => seen[each] || seen[cells + each]).length;
    const possible = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
    if (!anyOrder || !possible.some(explains)) odd.push(cell);
  }
  return odd;
}

/** What each cell of one size of board really counts. */
export interface Survey {
  readonly wiring: Wiring;
  /** The cells that count a neighbour after it has changed. */
  readonly late: ReadonlySet<number>;
  readonly isRight: boolean;
}

const surveys = once<Fitted, Map<string, Survey>>(() => new Map());

/** @param isSuspect Whether a fault is known to be there, so that a clean first look does not settle it. */
export function surveyOf(player: Player, study: Fitted, size: Size, isSuspect = false): Survey {
  const key = `${size.rows}x${size.cols}`;
  const known = surveys(study).get(key);
  const survey = known && !(isSuspect && known.isRight) ? known : takeSurvey(player, study, size, isSuspect);
  surveys(study).set(key, survey);
  return survey;
}

function takeSurvey(player: Player, study: Fitted, size: Size, isSuspect: boolean): Survey {
  const cells = area(size);
  const look = (count: number): Observation[] => {
    const observations: Observation[] = [];
    for (const start of fixedBoards(size, count)) {
      const seen = observe(player, start);
      if (!seen) break;
      observations.push(seen);
    }
    return observations;
  };
  const oddIn = (observations: Observation[]): number[] =>
    observations.flatMap((seen) => oddCells(study.rule, size, seen));
  const observations =
    isSuspect || oddIn(look(BUSY_BOARDS.length)).length > 0 ? look(BOARDS_TO_FIT_A_CELL) : [];
  const odd = new Set(oddIn(observations));
  const references = odd.size > 0 ? referencesAt(player, size) : undefined;

  const found = Array.from({ length: cells }, (_, cell): Wiring[number] => {
    if (!odd.has(cell)) return rightWiring(size)[cell];
    if (observations.every((seen) => seen[cell] === seen[cells + cell])) return 'frozen';
    return fitSources({ size, cell, observations, references: () => references?.[cell] }, study.rule);
  });
  const sourcesOf = (each: Wiring[number]): Sources => (typeof each === 'object' ? each : []);
  const wiring = found.map((each) =>
    typeof each === 'object' ? each.map((source) => source % cells) : each,
  );
  return {
    wiring,
    late: new Set(
      [...found.keys()].filter((cell) => sourcesOf(found[cell]).some((source) => source >= cells)),
    ),
    isRight: wiring.every((counted, cell) => isRightWiring(size, cell, counted)),
  };
}
