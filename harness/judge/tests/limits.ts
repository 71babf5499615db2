import { AT_LIMIT } from '../pool/limit';
import { now, secondsWorkedSince } from '../sandbox/deadline';
import { MOST_RENEWALS } from '../sandbox/engine';
import type { TestReply } from './protocol';

export const MOST_TESTS = 500;

export const STEPS = {
  /** For a test, or for one input of a property, unless the rubric says otherwise. */
  usual: 30_000_000,
  /** For such a test, if it shows no sign of an endless loop. Node is far faster than the sandbox, and might pass it. */
  ifSlow: 300_000_000,
  /** What a test gains for each millisecond by which it raises mocha's time limit of 2,000. */
  forAMillisecond: 15_000,
  /** The least that a timer is charged, so that one that repeats for ever ends too. */
  forATurn: 200,
  forASubmission: 3_000_000_000,
};
/** Once a loop has been found endless, a test that is still in it after this share of its steps is taken to be too. */
const SHARE_IN_A_KNOWN_LOOP = 1 / 30;
const MOST_IN_A_KNOWN_LOOP = 1_000_000;
const MOST_TURNS_IF_SLOW = 100_000;
/** Once this many tests of a file have used up all their steps, the others get only a small share. */
const MOST_LONG_STOPS = 5;
const SHARE_AFTER_MANY_STOPS = 1 / 15;
/** Filling the memory, or running until the clock stops it, takes seconds. After this many, no more of a file is run. */
const MOST_SLOW_STOPS = 4;
const MOST_SECONDS = 300;

/** The submission as a whole has used more than we allow. That is our limit, and no verdict on the work. */
export class OverLimit extends Error {
  constructor(cause: string) {
    super(AT_LIMIT + cause);
  }
}

/** What one program has used, and what has been learnt from stopping it. */
export class Usage {
  readonly endlessLoops = new Set<number>();
  /** Whether the clock has had to stop it, or it has filled the memory. Such code is too slow to run again and again. */
  hasHung = false;
  /** Whether a test has used up all the steps that it could get. No other then gets more than the usual. */
  hasRunLong = false;
  steps = 0;
  private readonly started = now();

  constructor(private readonly most = { steps: STEPS.forASubmission, seconds: MOST_SECONDS }) {}

  /** Time inside built-ins is not counted in steps, so the clock has a limit too, far above what a solution takes. */
  millisecondsFor(steps: number): number {
    return (this.hasHung ? 1_000 : 7_000) + (steps * (this.hasHung ? 1 : MOST_RENEWALS)) / 4_000;
  }

  /** @throws {OverLimit} */
  check(): void {
    const { steps, seconds } = this.most;
    if (this.steps > steps) throw new OverLimit(`it needed more than ${steps / 1e6} million steps`);
    if (secondsWorkedSince(this.started) > seconds) {
      throw new OverLimit(`it ran for more than ${seconds / 60} minutes`);
    }
  }
}

/** How much each test of a file may do. One endless loop that sixty tests meet must not take sixty times as long. */
export class Limits {
  /** The steps of the tests that were stopped too early. */
  private readonly raised = new Map<number, number>();
  private longStops = 0;
  private slowStops = 0;

  constructor(
    private readonly usage: Usage,
    private readonly ownSteps?: number,
  ) {}

  private get steps(): number {
    return this.ownSteps ?? STEPS.usual;
  }

  get isSpent(): boolean {
    return this.slowStops >= MOST_SLOW_STOPS;
  }

  /** For a run that will be made again if it has to be stopped. */
  get firstLook(): number {
    return Math.min(this.steps, 3_000_000);
  }

  stepsFor(test: number): number {
    if (this.longStops >= MOST_LONG_STOPS) return this.steps * SHARE_AFTER_MANY_STOPS;
    const early = Math.min(this.steps * SHARE_IN_A_KNOWN_LOOP, MOST_IN_A_KNOWN_LOOP);
    return this.raised.get(test) ?? (this.usage.endlessLoops.size > 0 ? early : this.steps);
  }

  /**
   * A test that was stopped early, and in no loop that is known to be endless, may only be long. So may one that has asked
   * mocha for more time, or one in which no loop has been going round for long.
   */
  deservesMore(
    test: number,
    { loop = -1, turns = 0, timeout = 2000 }: NonNullable<TestReply['stopped']>,
  ): boolean {
    const asked = Math.min(timeout || Infinity, 20_000) - 2000;
    const mayBeSlow = this.ownSteps === undefined && turns < MOST_TURNS_IF_SLOW && !this.usage.hasRunLong;
    const full = Math.max(
      this.steps + Math.max(asked, 0) * STEPS.forAMillisecond,
      mayBeSlow ? STEPS.ifSlow : 0,
    );
    if (
      this.longStops >= MOST_LONG_STOPS ||
      this.usage.endlessLoops.has(loop) ||
      this.stepsFor(test) >= full
    ) {
      return false;
    }
    this.raised.set(test, full);
    return true;
  }

  note(isSlow: boolean, loop?: number): void {
    if (isSlow) this.slowStops++;
    else if (!this.usage.endlessLoops.has(loop ?? -1)) this.longStops++;
    this.usage.hasHung ||= isSlow;
    this.usage.hasRunLong = true;
    if (loop !== undefined) this.usage.endlessLoops.add(loop);
  }
}
