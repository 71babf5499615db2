import { AssertionError, config } from 'chai';
import fc from 'fast-check';
import type { Exam } from './exam';

/** The inputs of a property. */
export interface Cases<T> {
  /** Tried first and under every seed, so that no verdict rests on luck. */
  readonly examples: readonly T[];
  /** Tried next, as the seed falls. */
  readonly random: fc.Arbitrary<T>;
  /** Inputs a little simpler than the given one, the boldest first. */
  simplify(value: T): Iterable<T>;
}

// The proxy only catches misspelt assertions, which the type checker does too, and it is slow.
config.useProxy = false;

const RANDOM_RUNS = 3;
const MOST_SHRINKS = 600;

/**
 * Looks for an input on which a chai assertion fails, and shrinks it.
 * @param isCostly Says that a failure used up the sandbox's budget, which is too slow to do often.
 */
export function counterexample<T>(
  exam: Exam,
  cases: Cases<T>,
  assertion: (value: T) => void,
  isCostly: (value: T) => boolean = () => false,
): T | undefined {
  let shrinksLeft = MOST_SHRINKS;
  let fault: { error: unknown } | undefined;
  const arbitrary = new Shrinking(cases, () => !fault && shrinksLeft-- > 0);
  const property = fc.property(arbitrary, (value) => {
    try {
      assertion(value);
      return true;
    } catch (error) {
      if (!(error instanceof AssertionError)) fault = { error };
      else if (isCostly(value)) shrinksLeft -= MOST_SHRINKS / 2;
      return false;
    }
  });
  const run = fc.check(property, {
    seed: exam.seed,
    examples: cases.examples.map((value): [T] => [value]),
    numRuns: cases.examples.length + RANDOM_RUNS,
  });
  if (fault) throw fault.error;
  return run.counterexample?.[0];
}

/** Lets fast-check shrink examples and random inputs alike, by the steps that suit them. */
class Shrinking<T> extends fc.Arbitrary<T> {
  constructor(
    private readonly cases: Cases<T>,
    private readonly mayGoOn: () => boolean,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<T> {
    return new fc.Value(this.cases.random.generate(random, bias).value, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return value !== undefined;
  }

  shrink(value: T): fc.Stream<fc.Value<T>> {
    return fc
      .stream(this.cases.simplify(value)[Symbol.iterator]() as IterableIterator<T>)
      .takeWhile(this.mayGoOn)
      .map((simpler) => new fc.Value(simpler, undefined));
  }
}
