import { AT_LIMIT } from '../pool/limit';

/**
 * How much work a submission may do. A step is a call or a turn of a loop, so these are the same on every
 * machine. The reference takes about 30 steps for each cell in a generation.
 */
const STEPS = {
  toLoad: 30_000_000,
  forAnyRun: 2_000_000,
  forEachCall: 20_000,
  forEachCellInACall: 3_000,
  /** Leaves room for a solution in which each cell looks through all the others. */
  forEachPairOfCells: 10,
  inAll: 1_500_000_000,
};

/** Files that take longer than this to load, as with a demonstration at the end, are loaded only once. */
export const CHEAP_LOAD_STEPS = 30_000;

export function stepsFor(calls: number, cells: number): number {
  const forEachCell = STEPS.forEachCellInACall + cells * STEPS.forEachPairOfCells;
  return STEPS.forAnyRun + calls * (STEPS.forEachCall + cells * forEachCell);
}

/** Time inside built-ins is not counted in steps, so the processor's time is limited too, far above what a solution takes. */
const IN_ALL = { steps: STEPS.inAll, seconds: 300 };

/** The submission as a whole has used more than we allow. That is our limit, and no verdict on the work. */
export class OverLimit extends Error {
  constructor(cause: string) {
    super(AT_LIMIT + cause);
  }
}

/** @param hasHung Code that has hung once is given less benefit of the doubt. */
export function millisecondsFor(steps: number, hasHung: boolean): number {
  return (hasHung ? 1_000 : 7_000) + steps / 2_000;
}

export interface Budget {
  readonly toLoad: number;
  readonly forRun: (calls: number, cells: number) => number;
  readonly inAll: typeof IN_ALL;
  /** Whether a crash is traced to the student's lines. */
  readonly findsLines: boolean;
}

export const FULL_BUDGET: Budget = {
  toLoad: STEPS.toLoad,
  forRun: stepsFor,
  inAll: IN_ALL,
  findsLines: true,
};

/** For trying hundreds of edits, many of which make a loop endless. */
export const TRIAL_BUDGET: Budget = {
  toLoad: 200_000,
  forRun: (calls, cells) => 4_000 + calls * cells * 600,
  inAll: IN_ALL,
  findsLines: false,
};
