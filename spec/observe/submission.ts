import { area, sizeOf, type Board, type Size } from '../life/board';
import type { Game } from '../life/game';
import { Inputs } from '../life/inputs';
import type { BoardAdapter, BoardCalls } from './adapter';
import { CallLog } from './call-log';
import type { Call } from './calls';
import { CannotObserve, type Need } from './errors';
import { classNamed, type ClassOutline } from './outline';
import { attempt, wentWrong, type Scenario, type Trial } from './scenario';
import { ranOut, type Crash, type Outcome, type Subject } from './subject';

const ONE_CELL = { rows: 1, cols: 1 };

/** What a submission is meant to be. */
export interface Task {
  readonly game: Game;
  /** The two classes that the student writes, each in a file of its name. */
  readonly classes: { readonly cell: string; readonly board: string };
}

/** A submission as the checks see it: something to make calls on. It knows no verdict. */
export class Submission implements Task {
  readonly game: Game;
  readonly classes: Task['classes'];
  readonly inputs: Inputs;
  readonly adapter: BoardAdapter;
  /** What `observation` has worked out so far. */
  readonly observed = new Map<unknown, unknown>();
  /** The runs that had to be stopped. */
  readonly stopped = new Set<Outcome>();

  constructor(
    task: Task,
    readonly subject: Subject,
    private readonly adapterFor: (submission: Submission) => BoardAdapter,
  ) {
    [this.game, this.classes] = [task.game, task.classes];
    this.inputs = Inputs.for(task.game.edges);
    this.adapter = adapterFor(this);
  }

  /** The same task for other code, of which nothing has been observed yet. */
  runBy(subject: Subject): Submission {
    return new Submission(this, subject, this.adapterFor);
  }

  outlineOf(which: 'cell' | 'board'): ClassOutline | undefined {
    return classNamed(this.subject.outline, this.classes[which]);
  }

  /** The way in which the checks make and read a board. */
  boardCalls(): BoardCalls {
    const working = this.adapter.workingCalls();
    if (working) return working;
    const size = { rows: 3, cols: 3 };
    throw new CannotObserve(
      'a board that holds a pattern',
      this.crashIn([this.adapter.construct(size)], size),
    );
  }

  /** A new board that shows a pattern. */
  boardShowing(start: Board, { setUp, read } = this.boardCalls()): CallLog {
    const size = sizeOf(start);
    return new CallLog(this, { size, start, calls: setUp(start), read: read(size) });
  }

  /** What one step makes of a pattern, on a new board. */
  step(start: Board): Board {
    return this.boardShowing(start).step().read();
  }

  /** A log for calls on a board of this size. A crash in `setUp` means that the check cannot run. */
  newLog(size: Size, setUp: readonly Call[] = [], start?: Board): CallLog {
    const read = (this.adapter.workingCalls()?.read ?? this.adapter.plainRead)(size);
    return new CallLog(this, { size, start, calls: setUp, read, need: 'a board that holds a pattern' });
  }

  /** A log for calls that need no board, such as those on a cell by itself. */
  loneLog(setUp: readonly Call[] = [], need?: Need): CallLog {
    return new CallLog(this, { size: ONE_CELL, calls: setUp, read: this.adapter.plainRead(ONE_CELL), need });
  }

  run(calls: readonly Call[], cells: number): Outcome {
    const outcome = this.subject.run(calls, cells);
    if (ranOut(outcome.crash)) this.stopped.add(outcome);
    return outcome;
  }

  /** The answer to a call that follows some others, unless one of them crashes. */
  answer<Answer>(before: readonly Call[], call: Call<Answer>, size: Size): Answer | undefined {
    const { answers, crash } = this.run([...before, call], area(size));
    return crash ? undefined : (answers.at(-1) as Answer);
  }

  crashIn(calls: readonly Call[], size: Size): Crash | undefined {
    return this.run(calls, area(size)).crash;
  }

  goesWrong(scenario: Scenario): boolean {
    return wentWrong(this.attempt(scenario));
  }

  attempt(scenario: Scenario): Trial {
    return attempt(this, scenario);
  }
}

/** Makes a question about a submission be worked out only once, for each set of plain arguments. */
export function observation<Args extends unknown[], Answer>(
  ask: (submission: Submission, ...args: Args) => Answer,
): (submission: Submission, ...args: Args) => Answer {
  return (submission, ...args) => {
    if (!submission.observed.has(ask)) submission.observed.set(ask, new Map());
    const known = submission.observed.get(ask) as Map<string, Answer>;
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, ask(submission, ...args));
    return known.get(key) as Answer;
  };
}
