import {
  area,
  blank,
  indexOf,
  picture,
  placed,
  positions,
  sizeOf,
  type Board,
  type Size,
} from '../life/board';
import { fitRule, type Observation, type RuleFit, type Sources } from '../life/fit';
import { BUSY_BOARDS, fixedBoards, NEIGHBOURHOODS, onStudyBoard, STUDY, TAPESTRY } from '../life/generators';
import { fatesOf, type Fates } from '../life/rule-mistakes';
import { once } from '../once';
import { ranOut, type Crash } from '../subject';
import { usedNothing } from './crashes';
import { generationsOf, type Player } from './player';

/**
 * The one model of a submission's generation step, on which all the step criteria rest. Each holds one
 * setting (the rule, the order, the wiring) to the assignment and takes the others as found here.
 */
export type Study =
  | Fitted
  | { readonly kind: 'crashes'; readonly crash: Crash }
  | { readonly kind: 'inert'; readonly fates: Fates }
  | { readonly kind: 'erratic' };

export interface Fitted extends RuleFit {
  readonly kind: 'fitted';
  /** The boards on which the step was seen, with the observation that each gave. */
  readonly seen: ReadonlyMap<Board, Observation>;
}

export const CENTRE = indexOf(STUDY, { row: 2, col: 2 });

export function observe(player: Player, start: Board): Observation | undefined {
  const [end] = generationsOf(player, start).boards;
  return end && observationOf(start, placed(end, sizeOf(start)));
}

function observationOf(before: Board, after: Board): Observation {
  return ([] as boolean[]).concat(...before, ...after);
}

export function referencesAt(player: Player, size: Size): readonly Sources[] | undefined {
  return player.references(size, player.setUp(blank(size)))?.neighbours;
}

export const studyOf = once((player: Player): Study => quickStudy(player) ?? fullStudy(player));

/** Sees all 512 neighbourhoods on one large board. It stands only if one model explains every inner cell. */
function quickStudy(player: Player): Fitted | undefined {
  const seen = new Map<Board, Observation>();
  for (const start of [...BUSY_BOARDS, TAPESTRY]) {
    const [end] = generationsOf(player, start).boards;
    if (!end) return undefined;
    for (const { row, col } of positions({ rows: start.length - 4, cols: start.length - 4 })) {
      const [before, after] = [start, end].map((board) => placed(board, STUDY, { row: -row, col: -col }));
      seen.set(before, observationOf(before, after));
    }
  }
  const study = fitted(player, seen);
  return study.kind === 'fitted' && study.misfits === 0 ? study : undefined;
}

/** Tries each neighbourhood alone on a small board, where no fault of another place or size can touch it. */
function fullStudy(player: Player): Study {
  const seen = new Map<Board, Observation>();
  let crashes = 0;
  for (const start of [...fixedBoards(STUDY, 48), ...NEIGHBOURHOODS.map(onStudyBoard)]) {
    const observation = observe(player, start);
    if (observation) {
      seen.set(start, observation);
      continue;
    }
    const crash = generationsOf(player, start).crash as Crash;
    // A crash on a few patterns leaves enough to judge the rules by.
    if (ranOut(crash) || ++crashes > seen.size + 8) return { kind: 'crashes', crash };
  }
  return fitted(player, seen);
}

function fitted(player: Player, seen: ReadonlyMap<Board, Observation>): Study {
  const observations = [...seen.values()];
  const fates = fatesOf(observations, CENTRE);
  if (fates) return { kind: 'inert', fates };
  const references = (): Sources | undefined => referencesAt(player, STUDY)?.[CENTRE];
  const fit = fitRule({ size: STUDY, cell: CENTRE, observations, references }, player.exam.assignment.rule);
  return fit.misfits > 0 && looksBeyondNeighbours(seen)
    ? { kind: 'erratic' }
    : { kind: 'fitted', ...fit, seen };
}

function looksBeyondNeighbours(seen: ReadonlyMap<Board, Observation>): boolean {
  const outcomes = new Map<string, boolean>();
  return [...seen].some(([start, observation]) => {
    const neighbourhood = picture(placed(start, { rows: 3, cols: 3 }, { row: -1, col: -1 })).join();
    const outcome = observation[area(STUDY) + CENTRE];
    const earlier = outcomes.get(neighbourhood);
    outcomes.set(neighbourhood, outcome);
    return earlier === !outcome;
  });
}

/** Whether a crash in a step came of reaching for a cell that is not there. */
export function fellOffBoard(player: Player, crash: Crash, size: Size): boolean {
  if (crash.kind !== 'threw' || crash.operation !== 'step') return player.crashedInWiring(crash, size);
  if (crash.miss) return crash.miss.length > 0;
  return usedNothing(crash) && Boolean(player.references(size, player.setUp(blank(size)))?.hasGaps);
}

/** The criterion that is charged when the step cannot be modelled at all. */
export function culpritOf(player: Player, study: Exclude<Study, Fitted>): string {
  const unwired = referencesAt(player, STUDY)?.[CENTRE].length === 0;
  const isWiring =
    study.kind === 'crashes' ? fellOffBoard(player, study.crash, STUDY) : study.kind === 'inert' && unwired;
  return isWiring ? 'edge-neighbours' : 'simultaneous-update';
}
