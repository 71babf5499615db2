// Models the step by the centre cell of a 5 by 5 board, which no mistake about the edges can reach.
import { area, blank, picture, placed, positions, type Board, type Size } from '../life/board';
import {
  BUSY_BOARDS,
  CENTRE,
  EVERY_NEIGHBOURHOOD,
  FIVE_BY_FIVE,
  fixedBoards,
  inTheCentre,
  NEIGHBOURHOODS,
} from '../life/fixed-boards';
import { DIRECTIONS } from '../life/game';
import { CannotObserve, type Need } from '../observe/errors';
import { mostCellsConsulted } from '../observe/step-logs';
import { generationsOf, observedStep, referencesOn, stepped, type ObservedStep } from '../observe/steps';
import { ranOut, usedUndefined, type Crash } from '../observe/subject';
import { observation, type Submission } from '../observe/submission';
import { missedCell } from './crashes';
import { fitRule, type RuleFit } from './fit';
import { loneCellFit } from './lone-cell-fit';
import { fixedFatesOf, type FixedFates } from './rule-mistakes';
import { isRightWiring } from './wiring-mistakes';

export type CentreFit =
  | Fitted
  | { readonly kind: 'crashes'; readonly crash: Crash }
  | { readonly kind: 'ignores-neighbours'; readonly fates: FixedFates }
  | { readonly kind: 'looks-beyond-neighbours' };

export interface Fitted extends RuleFit {
  readonly kind: 'fitted';
  /** The boards on which the step was seen, with what it did on each. */
  readonly steps: ReadonlyMap<Board, ObservedStep>;
}

export const centreFit = observation(
  (submission): CentreFit => fitOnOneBoard(submission) ?? fitOnMany(submission),
);

/** Sees all 512 neighbourhoods on one large board. It stands only if one model explains every inner cell. */
function fitOnOneBoard(submission: Submission): Fitted | undefined {
  const steps = new Map<Board, ObservedStep>();
  for (const start of [...BUSY_BOARDS, EVERY_NEIGHBOURHOOD]) {
    const end = stepped(submission, start);
    if (!end) return undefined;
    for (const { row, col } of positions({ rows: start.length - 4, cols: start.length - 4 })) {
      const [before, after] = [start, end].map((board) =>
        placed(board, FIVE_BY_FIVE, { row: -row, col: -col }),
      );
      steps.set(before, observedStep(before, after));
    }
  }
  const fit = fitTo(submission, steps);
  return fit.kind === 'fitted' && fit.misfits === 0 ? fit : undefined;
}

/** Tries each neighbourhood alone on a small board, where no fault of another place or size can touch it. */
function fitOnMany(submission: Submission): CentreFit {
  const steps = new Map<Board, ObservedStep>();
  let crashes = 0;
  for (const start of [...fixedBoards(FIVE_BY_FIVE, 48), ...NEIGHBOURHOODS.map(inTheCentre)]) {
    const { boards, crash } = generationsOf(submission, start);
    if (!crash) steps.set(start, observedStep(start, boards[0]));
    // A crash on a few patterns leaves enough to judge the rules by.
    else if (ranOut(crash) || ++crashes > steps.size + 8) return { kind: 'crashes', crash };
  }
  return fitTo(submission, steps);
}

function fitTo(submission: Submission, steps: ReadonlyMap<Board, ObservedStep>): CentreFit {
  const fates = fixedFatesOf([...steps.values()], CENTRE);
  if (fates) return { kind: 'ignores-neighbours', fates };
  const references = (): readonly number[] | undefined => referencesOn(submission, FIVE_BY_FIVE)?.[CENTRE];
  const fit = fitRule(
    { size: FIVE_BY_FIVE, cell: CENTRE, steps: [...steps.values()], references },
    submission.game,
  );
  return fit.misfits > 0 && looksBeyondNeighbours(steps)
    ? { kind: 'looks-beyond-neighbours' }
    : { kind: 'fitted', ...fit, steps };
}

/** Whether the same 3 by 3 square has led to both outcomes. */
function looksBeyondNeighbours(steps: ReadonlyMap<Board, ObservedStep>): boolean {
  const outcomes = new Map<string, boolean>();
  return [...steps].some(([start, step]) => {
    const neighbourhood = picture(placed(start, { rows: 3, cols: 3 }, { row: -1, col: -1 })).join();
    const outcome = step[area(FIVE_BY_FIVE) + CENTRE];
    const earlier = outcomes.get(neighbourhood);
    outcomes.set(neighbourhood, outcome);
    return earlier === !outcome;
  });
}

/** Whether a crash came of reaching for a cell that is not there. */
export function reachedForMissingCell(submission: Submission, crash: Crash, size: Size): boolean {
  const { adapter } = submission;
  if (crash.kind !== 'threw' || crash.operation !== 'step') return adapter.crashedInWiring(crash, size);
  if (crash.miss) return missedCell(crash);
  const setUp = submission.boardCalls().setUp(blank(size));
  return usedUndefined(crash) && Boolean(adapter.references(size, setUp)?.hasGaps);
}

/** Whether cells look at some of their neighbours, but too few for any to be born or to survive. */
export function countsTooFew(submission: Submission): boolean {
  const consulted = mostCellsConsulted(submission);
  return (
    centreFit(submission).kind === 'ignores-neighbours' && consulted > 0 && consulted < DIRECTIONS.length
  );
}

/** What is lacking, if no model fits the step. */
export const whatTheStepLacks = observation((submission): Need | undefined => {
  const fit = centreFit(submission);
  if (fit.kind === 'crashes') {
    return reachedForMissingCell(submission, fit.crash, FIVE_BY_FIVE) ? 'wired cells' : 'a step';
  }
  if (fit.kind === 'fitted') return undefined;
  const references = referencesOn(submission, FIVE_BY_FIVE)?.[CENTRE];
  const isMiswired = references && !isRightWiring(FIVE_BY_FIVE, submission.game.edges, CENTRE, references);
  if (isMiswired) return 'wired cells';
  const failsAlone =
    fit.kind === 'ignores-neighbours' && submission.adapter.prefersLoneCell && loneCellFit(submission)?.fates;
  if (failsAlone) return 'a cell that steps';
  return countsTooFew(submission) ? 'wired cells' : 'a step';
});

/** The fit of the centre cell, for a check that cannot run without one. */
export function requireFit(submission: Submission): Fitted {
  const fit = centreFit(submission);
  if (fit.kind === 'fitted') return fit;
  throw new CannotObserve(
    whatTheStepLacks(submission) as Need,
    fit.kind === 'crashes' ? fit.crash : undefined,
  );
}

export function hasFit(submission: Submission): boolean {
  return submission.adapter.workingCalls() !== undefined && centreFit(submission).kind === 'fitted';
}

/** A whole game has nothing to add when the step is a stub, is missing or never ends. */
export function requireStepToEnd(submission: Submission): void {
  const fit = centreFit(submission);
  if (fit.kind === 'crashes' && fit.crash.kind !== 'threw') requireFit(submission);
}
