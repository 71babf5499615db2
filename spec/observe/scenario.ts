import type { Board, Size } from '../life/board';
import { area, sameBoard } from '../life/board';
import type { Call } from './calls';
import { readBoard, type Reading } from './sandboxed/reading';
import type { Crash, Subject } from './subject';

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

export function attempt(subject: Pick<Subject, 'run'>, scenario: Scenario): Trial {
  const { answers, crash } = subject.run(callsOf(scenario), area(scenario.size));
  const upTo = (index: number): Scenario => ({ ...scenario, lines: scenario.lines.slice(0, index + 1) });
  for (const [index, answer] of answers.entries()) {
    const { expected } = scenario.lines[index];
    if (!expected) continue;
    const actual = readBoard(answer as Reading);
    if (!sameBoard(actual, expected)) return { scenario: upTo(index), mismatch: { expected, actual } };
  }
  return crash ? { scenario: upTo(answers.length), crash } : { scenario };
}
