// Runs test files in the sandbox, each test on a budget of its own.
import type { Module } from '../compile/program';
import { millisecondsFor } from '../sandbox/budget';
import { hasWorkedFor, now, within } from '../sandbox/deadline';
import { Unparsable, type Engine, type Engines } from '../sandbox/engine';
import type { Loading, TestFailure, TestReply, TestRequest } from '../sandbox/guest/tests/protocol';
import { Limits, STEPS } from './limits';
import { RunRecord, type FileOutcome } from './run-record';

const STOPPED = {
  endless: 'It ran for far too long, and was stopped.',
  'too-deep': 'It kept calling itself until it ran out of room.',
  'out-of-memory': 'It kept using more memory until there was none left.',
  stuck: 'It waits for something that never happens.',
};

export interface RunOptions {
  /** The numbers of the tests to run. The default is all. */
  readonly tests?: readonly number[];
  readonly endsAtFailure?: boolean;
  /** Is given what istanbul's counters hold, after each loading. */
  readonly onCoverage?: (counts: string) => void;
}

interface Stop {
  readonly cause: keyof typeof STOPPED;
  readonly stack?: string;
  /** Whether the engine is of no more use, which makes it costly. */
  readonly isSlow?: boolean;
  /** Set if the clock ran out while the process was not running, which says nothing of the test. */
  readonly wasSuspended?: boolean;
}

/** After a test has had to be stopped, the files are loaded afresh for the tests that are left. */
export async function runTests(
  engines: Engines,
  modules: readonly Module[],
  loading: Loading,
  options: RunOptions = {},
): Promise<FileOutcome> {
  const record = new RunRecord(options.tests);
  const limits = new Limits();
  do {
    await engines.stock();
    let engine: Engine;
    try {
      engine = engines.start(modules);
    } catch (error) {
      if (!(error instanceof Unparsable)) throw error;
      return { titles: [], toRun: 0, outcomes: [], failure: { message: error.message, stack: error.stack } };
    }
    const driver = new Driver(engine, record);
    const unloaded = driver.within(STEPS.forATest, () => driver.ask({ kind: 'load', ...loading }));
    if (unloaded && !unloaded.wasSuspended) record.failure = failureFrom(unloaded);
    if (!unloaded && record.waiting.length > 0) runWaiting(driver, record, limits, options);
    if (!engine.isSpent) options.onCoverage?.(engine.coverage());
    engine.close();
  } while (!record.isOver);
  return record.outcome();
}

function runWaiting(driver: Driver, record: RunRecord, limits: Limits, { endsAtFailure }: RunOptions): void {
  let stop = driver.within(STEPS.forATest, () => driver.ask({ kind: 'start', tests: record.waiting }));
  let steps = STEPS.forATest;
  while (!stop && !record.isDone && !(endsAtFailure && record.hasFailed)) {
    const decided = record.decided;
    steps = limits.stepsFor(record.waiting[0]);
    stop = driver.within(steps, () => {
      for (let stopped; !record.isDone && record.decided === decided;) {
        if ((stopped = driver.ask({ kind: 'turn' }))) return stopped;
      }
      return undefined;
    });
  }
  if (stop?.wasSuspended) return;
  if (stop) {
    const loop = driver.aftermath();
    if (limits.deservesMore(record.waiting[0], steps, loop)) return;
    limits.note(stop, steps, loop);
    record.note({ test: record.waiting[0], state: 'failed', failure: failureFrom(stop) });
  }
  const goesOn = stop && record.waiting.length > 0 && !limits.isSpent && !endsAtFailure;
  if (!goesOn)
    record.end(
      limits.isSpent ? 'It was not run, since so many tests before it had to be stopped.' : undefined,
    );
}

function failureFrom({ cause, stack }: Stop): TestFailure {
  return { message: STOPPED[cause], isEndless: true, stack };
}

/** Puts requests to one engine, within a budget of steps and a far larger one of time. */
class Driver {
  private stepsLeft = 0;

  constructor(
    private readonly engine: Engine,
    private readonly record: RunRecord,
  ) {}

  within(steps: number, work: () => Stop | undefined): Stop | undefined {
    const [since, allowed] = [now(), millisecondsFor(steps, false)];
    this.stepsLeft = steps;
    const done = within(allowed, work);
    return done
      ? done.value
      : { cause: 'endless', isSlow: true, wasSuspended: !hasWorkedFor(allowed * 0.9, since) };
  }

  ask(request: TestRequest): Stop | undefined {
    const { reply, exhausted, steps, stack } = this.engine.run(JSON.stringify(request), this.stepsLeft);
    const answer = JSON.parse(reply ?? '{}') as TestReply;
    this.record.take(answer);
    this.stepsLeft -= Math.max(steps, STEPS.forATurn);
    if (exhausted) return { cause: exhausted, stack, isSlow: exhausted === 'out-of-memory' };
    if (answer.state === 'stuck') return { cause: 'stuck' };
    return this.stepsLeft < 0 ? { cause: 'endless' } : undefined;
  }

  /** The student's loop that was turning when the engine was stopped. */
  aftermath(): number | undefined {
    const reply = this.engine.isSpent ? undefined : within(1000, () => this.engine.aftermath())?.value;
    const { loop, events } = JSON.parse(reply ?? '{}') as TestReply & { loop?: number };
    this.record.take({ events });
    return loop;
  }
}
