import { MOST_TESTS } from './limits';
import type { DeclaredTest, TestEvent, TestFailure, TestReply } from './protocol';

export interface TestOutcome extends DeclaredTest {
  /** The test's number in its file. */
  readonly test: number;
  readonly state: TestEvent['state'];
  readonly failure?: TestFailure;
  readonly ran?: TestEvent['ran'];
}

/** The numbers of the statements that a test ran while it was being recorded, whether it passed or failed. */
export function statementsRunBy({ ran, failure }: TestOutcome): readonly number[] {
  return ran ?? Object.values(failure?.record?.ran ?? {}).flat();
}

export interface FileOutcome extends Pick<TestReply, 'hasOnly' | 'failure'> {
  /** All that the files declare, whether they were run or not. */
  readonly titles: readonly string[];
  /** How many of those are not skipped from the start. */
  readonly toRun: number;
  readonly outcomes: readonly TestOutcome[];
  /** The first failure outside any test, as in a hook. */
  readonly strayFailure?: TestFailure;
}

/** Gathers what the sandbox reports of one run of some files, over all the loadings that it takes. */
export class RunRecord {
  /** Why the files do not load. */
  failure?: TestFailure;
  /** Whether mocha has come to its end. */
  isDone = false;
  hasFailed = false;
  /** Whether a failure was no assertion's. */
  hasFault = false;
  /** The tests that are still to be run, in order. */
  waiting: number[] = [];
  private toRun = 0;
  private isLoaded = false;
  private isEnded = false;
  private hasOnly?: boolean;
  private strayFailure?: TestFailure;
  /** The failure that has kept mocha from running the tests since. */
  private blocker?: TestFailure;
  private readonly declared: DeclaredTest[] = [];
  private readonly outcomes = new Map<number, TestOutcome>();

  constructor(private readonly wanted?: readonly number[]) {}

  get decided(): number {
    return this.outcomes.size;
  }

  get isOver(): boolean {
    return this.failure !== undefined || this.isEnded || (this.isLoaded && this.waiting.length === 0);
  }

  take({ tests, hasOnly, failure, events = [], state }: TestReply): void {
    this.failure ??= failure;
    this.isDone = state === 'done';
    if (tests && !this.isLoaded) {
      [this.isLoaded, this.hasOnly] = [true, hasOnly];
      this.toRun = tests.filter(({ isSkipped }) => !isSkipped).length;
      for (const { title, calls } of tests) this.declared.push({ title, calls });
      this.waiting = [...tests.keys()].filter((test) => this.wanted?.includes(test) ?? test < MOST_TESTS);
      for (const test of this.waiting) if (tests[test].isSkipped) this.note({ test, state: 'skipped' });
    }
    for (const event of events) this.note(event);
  }

  note({ test, state, failure, declared, ran }: TestEvent): void {
    this.hasFailed ||= state === 'failed';
    this.hasFault ||= failure?.fault !== undefined;
    if (test === undefined) {
      this.strayFailure ??= failure;
      this.blocker = failure;
      return;
    }
    if (declared) this.declared[test] = declared;
    // Mocha runs the tests in order, so one that it has passed over will not be run.
    if (state !== 'skipped') {
      for (const other of this.waiting) if (other < test && !declared) this.giveUp(other);
    }
    this.waiting = this.waiting.filter((other) => other !== test);
    // A test may fail after it has passed, as by calling `done` twice.
    if (this.outcomes.get(test)?.state !== 'failed') {
      this.outcomes.set(test, { ...this.declared[test], test, state, failure, ran });
    }
  }

  /** A test that something kept from running has failed. */
  end(why?: string): void {
    if (why) this.blocker = { message: why };
    for (const test of this.waiting) this.giveUp(test);
    this.isEnded = true;
  }

  outcome(): FileOutcome {
    const { failure, hasOnly, strayFailure, toRun } = this;
    const outcomes = [...this.outcomes.values()].sort((a, b) => a.test - b.test);
    return {
      titles: this.declared.map(({ title }) => title),
      toRun,
      outcomes,
      failure,
      hasOnly,
      strayFailure,
    };
  }

  private giveUp(test: number): void {
    const failure = this.blocker ?? { message: 'It was not run, since a test before it failed.' };
    this.outcomes.set(test, { ...this.declared[test], test, state: 'failed', failure });
    this.waiting = this.waiting.filter((other) => other !== test);
  }
}
