import type { Module } from '../compile/program';
import { FULL_BUDGET, millisecondsFor, OverLimit } from '../sandbox/budget';
import { hasWorkedFor, now, secondsWorkedSince, within } from '../sandbox/deadline';
import { Unparsable, type Engine, type Engines } from '../sandbox/engine';
import type { TestReply, TestRequest } from '../sandbox/guest/tests/protocol';

/** A property with 100 runs on small boards takes about half a million. */
const STEPS_FOR_A_TEST = 30_000_000;
const MOST_TIMERS = 1000;
export const MOST_TESTS = 500;

const STOPPED = {
  endless: 'It ran for far too long, and was stopped.',
  'too-deep': 'It kept calling itself until it ran out of room.',
  'out-of-memory': 'It kept using more memory until there was none left.',
};

export type Loading = Omit<Extract<TestRequest, { kind: 'load' }>, 'kind'>;

export interface TestOutcome extends TestReply {
  /** The test's number in its file. */
  readonly test: number;
}

/** Runs one test file in the sandbox, each test on a budget of its own. */
export class TestRunner {
  private engine?: Engine;
  private stepsUsed = 0;
  private readonly started = now();

  constructor(
    private readonly engines: Engines,
    private readonly modules: readonly Module[],
  ) {}

  /** Begins afresh: nothing is left of an earlier loading. */
  async load(loading: Loading): Promise<TestReply> {
    this.close();
    await this.engines.stock();
    try {
      this.engine = this.engines.start(this.modules);
    } catch (error) {
      if (!(error instanceof Unparsable)) throw error;
      return { failure: { message: error.message, stack: error.stack } };
    }
    return this.ask({ kind: 'load', ...loading }) ?? this.load(loading);
  }

  /** Runs some tests of a file that has just been loaded, in order. After one that had to be stopped, the rest get a new loading. */
  async *run(loading: Loading, tests: readonly number[]): AsyncGenerator<TestOutcome> {
    for (let index = 0; index < tests.length;) {
      const failedLoad = this.engine ? undefined : (await this.load(loading)).failure;
      const outcome = failedLoad
        ? { failure: failedLoad }
        : this.ask({ kind: 'start', test: tests[index], next: tests[index + 1] });
      if (outcome) yield { ...outcome, test: tests[index++] };
    }
  }

  close(): void {
    this.engine?.close();
    this.engine = undefined;
  }

  /** Gives nothing if the clock ran out while the process was not running, so that it has to be asked again. */
  private ask(request: TestRequest): TestReply | undefined {
    const { steps, seconds } = FULL_BUDGET.inAll;
    if (this.stepsUsed > steps || secondsWorkedSince(this.started) > seconds) {
      throw new OverLimit('the tests ran for too long in all');
    }
    const [since, allowed] = [now(), millisecondsFor(STEPS_FOR_A_TEST, false)];
    const done = within(allowed, () => this.answer(request));
    if (done) return done.value;
    this.engine = undefined;
    return hasWorkedFor(allowed * 0.9, since)
      ? { failure: { message: STOPPED.endless, isEndless: true } }
      : undefined;
  }

  private answer(first: TestRequest): TestReply {
    let stepsLeft = STEPS_FOR_A_TEST;
    for (let turn = 0; ; turn++) {
      const { reply, exhausted, steps, stack } = (this.engine as Engine).run(
        JSON.stringify(turn === 0 ? first : { kind: 'outcome' }),
        stepsLeft,
      );
      [stepsLeft, this.stepsUsed] = [stepsLeft - steps, this.stepsUsed + steps];
      if (exhausted || reply === undefined || turn > MOST_TIMERS) {
        this.close();
        return { failure: { message: STOPPED[exhausted ?? 'endless'], isEndless: true, stack } };
      }
      const answer = JSON.parse(reply) as TestReply;
      if (!answer.isWaiting) return answer;
    }
  }
}
