export const MOST_TESTS = 500;

export const STEPS = {
  /** A property with 100 runs on small boards takes about half a million. */
  forATest: 30_000_000,
  /** A test that is still in a loop after this many, which another test never left, is taken to be as endless. */
  inAKnownLoop: 1_000_000,
  /** For each test, once `MOST_LONG_STOPS` tests have used up their whole budget. */
  afterManyStops: 2_000_000,
  /** The least that a timer is charged, so that one that repeats for ever ends too. */
  forATurn: 1000,
};
const MOST_LONG_STOPS = 5;
/** Filling the memory, or running until the clock stops it, takes seconds. After this many, no more tests are run. */
const MOST_SLOW_STOPS = 4;

/** How much each test may do. One endless loop that sixty tests meet must not take sixty times as long. */
export class Limits {
  private readonly endlessLoops = new Set<number>();
  private readonly trusted = new Set<number>();
  private longStops = 0;
  private slowStops = 0;

  get isSpent(): boolean {
    return this.slowStops >= MOST_SLOW_STOPS;
  }

  stepsFor(test: number): number {
    if (this.longStops >= MOST_LONG_STOPS) return STEPS.afterManyStops;
    return this.endlessLoops.size > 0 && !this.trusted.has(test) ? STEPS.inAKnownLoop : STEPS.forATest;
  }

  /** A test that was stopped early, and in no loop that is known to be endless, may only be long. */
  deservesMore(test: number, steps: number, loop = -1): boolean {
    if (steps !== STEPS.inAKnownLoop || this.endlessLoops.has(loop)) return false;
    this.trusted.add(test);
    return true;
  }

  note(
    { isSlow, cause }: { readonly isSlow?: boolean; readonly cause: string },
    steps: number,
    loop?: number,
  ): void {
    if (loop !== undefined) this.endlessLoops.add(loop);
    if (isSlow) this.slowStops++;
    else if (steps === STEPS.forATest && cause === 'endless') this.longStops++;
  }
}
