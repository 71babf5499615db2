import type { Board, Size } from '../life/board';
import type { Call } from './calls';
import type { Crash } from './subject';

/** Calls to make on a submission, and what those of them that read a board should see. */
export interface Scenario {
  readonly lines: readonly Line[];
  /** The size of the largest board. */
  readonly size: Size;
  /** The board to show as the start, if one picture can say it. */
  readonly start?: Board;
}

export interface Line {
  readonly call: Call;
  readonly expected?: Board;
}

/** A scenario that has been run, cut short at the first line that went wrong, if one did. */
export interface Trial {
  readonly scenario: Scenario;
  readonly crash?: Crash;
  readonly mismatch?: { readonly expected: Board; readonly actual: Board };
}

export function linesOf(calls: readonly Call[]): Line[] {
  return calls.map((call) => ({ call }));
}

export function callsOf(scenario: Scenario): Call[] {
  return scenario.lines.map((line) => line.call);
}

export function wentWrong(trial: Trial): boolean {
  return trial.crash !== undefined || trial.mismatch !== undefined;
}
