// Runs test files in the sandbox, each test on a budget of its own.
import type { Module } from '../compile/program';
import { hasWorkedFor, now, within } from '../sandbox/deadline';
import { type Engine, engineNow, trimEngine, Unparsable } from '../sandbox/engine';
import type { Fault } from '../sandbox/fault';
import { stockMachines } from '../sandbox/machine';
import { Limits, STEPS, Usage } from './limits';
import type { Loading, TestFailure, TestReply, TestRequest } from './protocol';
import { type FileOutcome, RunRecord } from './run-record';

const STOPPED = {
  endless: 'It ran for far too long, and was stopped.',
  'too-deep': 'It kept calling itself until it ran out of room.',
  'out-of-memory': 'It kept using more memory until there was none left.',
  stuck: 'It waits for something that never happens.',
};

export interface TestRunOptions {
  /** The numbers of the tests to run. The default is all. */
  readonly tests?: readonly number[];
  readonly endsAtFailure?: boolean;
  /** Set if the run will be made again should the program crash or have to be stopped, so that it ends there. */
  readonly endsAtFault?: boolean;
  /** For a test, or for one input of a property. */
  readonly steps?: number;
  /** Is shared by all the runs of one program. */
  readonly usage?: Usage;
  /**
   * Set for the trial of an edit, of which there are hundreds. The memory is not put back first, and a test that is stopped
   * gets no second chance.
   */
  readonly isTrial?: boolean;
  /** Is given what istanbul's counters hold, after each loading. */
  readonly onCoverage?: (counts: unknown) => void;
}

interface Stop {
  readonly cause: keyof typeof STOPPED;
  readonly stack?: string;
  /** Whether it took seconds, as when the clock had to stop it. */
  readonly isSlow?: boolean;
  /** Set if the clock ran out while the process was not running, which says nothing of the test. */
  readonly wasSuspended?: boolean;
}

/** After a test has had to be stopped, the files are loaded afresh for the tests that are left. */
export async function runTests(
  modules: readonly Module[],
  loading: Loading,
  options: TestRunOptions = {},
): Promise<FileOutcome> {
  const { usage = new Usage(), isTrial } = options;
  const record = new RunRecord(options.tests);
  const limits = new Limits(usage, options.steps);
  do {
    usage.check();
    if (!isTrial) trimEngine();
    await stockMachines();
    const driver = new Driver(engineNow(), usage, (reply) => record.take(reply));
    const attempt = (): Stop | Unparsable | undefined => {
      const stop =
        driver.bringIn(modules, !isTrial) ??
        driver.within(isTrial ? STEPS.usual / 100 : STEPS.usual, () =>
          driver.ask({ kind: 'load', ...loading }),
        );
      if (!stop && record.waiting.length > 0) runWaiting(driver, record, limits, options);
      return stop;
    };
    // Setting the clock takes a fifth as long as a trial does, so it is set once for the whole of that.
    const unloaded = isTrial ? driver.within(limits.firstLook, attempt) : attempt();
    if (unloaded instanceof Unparsable) {
      const { message, stack } = unloaded;
      record.failure = { message, stack, fault: { kind: 'threw', text: message, stack } };
    } else if (unloaded && !unloaded.wasSuspended) {
      record.failure = failureFrom(unloaded, driver.aftermath().stopped);
    }
    options.onCoverage?.(driver.coverage());
  } while (!record.isOver);
  return record.outcome();
}

function runWaiting(
  driver: Driver,
  record: RunRecord,
  limits: Limits,
  { endsAtFailure, endsAtFault, isTrial }: TestRunOptions,
): void {
  let stop = driver.ask({ kind: 'start', tests: record.waiting });
  while (
    !stop &&
    !record.isDone &&
    !(endsAtFailure && record.hasFailed) &&
    !(endsAtFault && record.hasFault)
  ) {
    const decided = record.decided;
    stop = driver.within(endsAtFault ? limits.firstLook : limits.stepsFor(record.waiting[0]), () => {
      for (let stopped; !record.isDone && record.decided === decided;) {
        if ((stopped = driver.ask({ kind: 'turn' }))) return stopped;
      }
      return undefined;
    });
  }
  if (stop?.wasSuspended) return;
  if (stop) {
    const { stopped = {} } = driver.aftermath();
    const isForSteps = stop.cause === 'endless' && !stop.isSlow;
    const isLast = !isTrial && !endsAtFault;
    if (isForSteps && isLast && limits.deservesMore(record.waiting[0], stopped)) return;
    if (isLast && (isForSteps || stop.isSlow)) limits.note(!isForSteps, stopped.loop);
    record.note({ test: record.waiting[0], state: 'failed', failure: failureFrom(stop, stopped) });
  }
  const goesOn = stop && record.waiting.length > 0 && !limits.isSpent && !endsAtFailure && !endsAtFault;
  if (!goesOn) {
    record.end(
      limits.isSpent ? 'It was not run, since so many tests before it had to be stopped.' : undefined,
    );
  }
}

function failureFrom(
  { cause, stack }: Stop,
  { loop, focus, input, record }: NonNullable<TestReply['stopped']> = {},
): TestFailure {
  const fault = { kind: cause === 'stuck' ? 'endless' : cause, text: '', stack, loop } as const;
  return { message: STOPPED[cause], stack, fault, focus, input, record };
}

/**
 * Asks an advisor's code in the sandbox about a program. The memory is not put back first.
 * @param steps How many it may take.
 */
export function askProgram(
  modules: readonly Module[],
  request: Extract<TestRequest, { kind: 'question' }>,
  steps: number,
  usage: Usage,
): { answer?: unknown; fault?: Fault } {
  usage.check();
  let answer: unknown;
  const driver = new Driver(engineNow(), usage, (reply) => (answer = reply.answer));
  const stop = driver.bringIn(modules, false) ?? driver.within(steps, () => driver.ask(request));
  if (stop instanceof Unparsable) return { fault: { kind: 'threw', text: stop.message, stack: stop.stack } };
  if (!stop) return { answer };
  usage.hasHung ||= stop.isSlow === true;
  const { fault } = failureFrom(stop, driver.aftermath().stopped);
  return { answer, fault };
}

/** Puts requests to the engine, within a budget of steps and a far larger one of time. */
class Driver {
  private isTimed = false;

  constructor(
    private readonly engine: Engine,
    private readonly usage: Usage,
    private readonly onReply: (reply: TestReply) => void,
  ) {}

  bringIn(modules: readonly Module[], isFresh: boolean): Unparsable | undefined {
    try {
      if (isFresh) this.engine.reset();
      this.engine.use(modules);
      return undefined;
    } catch (error) {
      if (error instanceof Unparsable) return error;
      throw error;
    }
  }

  /** Inside another call of it, only the steps are set anew. */
  within<Result>(steps: number, work: () => Result): Result | Stop {
    const { engine, usage } = this;
    engine.allow(steps);
    if (this.isTimed) return work();
    const [since, before, allowed] = [now(), engine.steps, usage.millisecondsFor(steps)];
    this.isTimed = true;
    const done = within(allowed, work);
    this.isTimed = false;
    usage.steps += engine.steps - before;
    usage.hasHung ||= !done && hasWorkedFor(allowed * 0.9, since);
    return done
      ? done.value
      : { cause: 'endless', isSlow: true, wasSuspended: !hasWorkedFor(allowed * 0.9, since) };
  }

  ask(request: TestRequest): Stop | undefined {
    const { reply, exhausted, stack } = this.engine.ask(JSON.stringify(request));
    const answer = JSON.parse(reply ?? '{}') as TestReply;
    const caught = this.passOn(answer);
    this.engine.steps += STEPS.forATurn;
    if (exhausted) {
      return { cause: exhausted, stack: stack ?? caught?.stack, isSlow: exhausted === 'out-of-memory' };
    }
    if (answer.state === 'stuck') return { cause: 'stuck' };
    return this.engine.isOverBudget ? { cause: 'endless' } : undefined;
  }

  aftermath(): TestReply {
    const reply = JSON.parse(this.engine.askAfterwards('aftermath')) as TestReply;
    this.passOn(reply);
    return reply;
  }

  /** An async test that is stopped looks to mocha like one that has failed. That is held back, since it may get more steps. */
  private passOn(reply: TestReply): TestFailure | undefined {
    const { events = [] } = reply;
    const stopped = events.find(({ failure }) => failure?.fault?.kind === 'endless');
    this.onReply(stopped ? { events: events.slice(0, events.indexOf(stopped)) } : reply);
    return stopped?.failure;
  }

  coverage(): unknown {
    return (JSON.parse(this.engine.askAfterwards('coverage')) as TestReply).answer;
  }
}
