import type { Trial } from './scenario';
import type { Crash } from './subject';

/** Something that a check needs before it can say anything. `charge/` knows which criteria provide each. */
export type Need =
  | 'the signatures'
  | 'a board that holds a pattern'
  | 'a board with cells'
  | 'both constructors'
  | 'wired cells'
  | 'a step'
  | 'a live cell'
  | 'a cell that steps'
  | 'a plan that changes nothing';

/** Ends a check that could not run. Its criterion is blocked, and never failed. */
export class CannotObserve extends Error {
  constructor(
    readonly need: Need,
    readonly crash?: Crash,
  ) {
    super(`This check needs ${need}.`);
  }
}

/** Ends a check because the student's code crashed in a call that is being checked. */
export class Crashed extends Error {
  constructor(readonly trial: Trial) {
    super(trial.crash?.text);
  }
}
