import { area, type Board, type Size } from '../life/board';
import { calls, type Call } from './calls';
import { CannotObserve, Crashed, type Need } from './errors';
import { readBoard, type Reading } from './sandboxed/reading';
import { callsOf, linesOf, type Line, type Scenario } from './scenario';
import type { Subject } from './subject';

/** How a board, or a cell by itself, is made ready for a check and read. */
export interface SetUp {
  readonly size: Size;
  readonly start?: Board;
  readonly calls?: readonly Call[];
  /** What is lacking if those calls crash. */
  readonly need?: Need;
  readonly read: Call<Reading>;
}

const origins = new WeakMap<object, Scenario>();

/** The calls that led to a board that a `CallLog` has read. They are the evidence if an assertion on it fails. */
export function originOf(board: unknown): Scenario | undefined {
  return origins.get(board as object);
}

export function noteOrigin(board: Board, scenario: Scenario): void {
  origins.set(board, scenario);
}

/** One of the student's objects, as a check uses it. Calls are collected, and made when an answer is needed. */
export class CallLog {
  private readonly lines: Line[];

  constructor(
    private readonly subject: Pick<Subject, 'run'>,
    private readonly setUp: SetUp,
  ) {
    this.lines = linesOf(setUp.calls ?? []);
  }

  call(...more: Call[]): this {
    this.lines.push(...linesOf(more));
    return this;
  }

  step(): this {
    return this.call(calls.step());
  }

  /** @throws {Crashed} If the student's code does. */
  ask<Answer>(call: Call<Answer>): Answer {
    const scenario = this.call(call).scenario();
    const { answers, crash } = this.subject.run(callsOf(scenario), area(scenario.size));
    if (!crash) return answers.at(-1) as Answer;
    const { need, calls: first = [] } = this.setUp;
    if (need && answers.length < first.length) throw new CannotObserve(need, crash);
    throw new Crashed({ scenario: this.scenario(answers.length + 1), crash });
  }

  read(call = this.setUp.read): Board {
    const board = readBoard(this.ask(call));
    this.lines[this.lines.length - 1] = { call, expected: board };
    noteOrigin(board, this.scenario());
    return board;
  }

  private scenario(length?: number): Scenario {
    return { size: this.setUp.size, start: this.setUp.start, lines: this.lines.slice(0, length) };
  }
}
