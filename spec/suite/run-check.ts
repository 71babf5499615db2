import { AssertionError, config } from 'chai';
import fc from 'fast-check';
import type { Explain, Failure } from '../diagnose/finding';
import type { Board } from '../life/board';
import { shrinkOnlyWhile } from '../life/shrinking';
import { originOf } from '../observe/call-log';
import { CannotObserve, Crashed } from '../observe/errors';
import type { Submission } from '../observe/submission';
import type { Outcome } from './outcome';

// The proxy only catches misspelt assertions, which the type checker does too, and it is slow.
config.useProxy = false;

/** Shrinking ends after this many runs of one check have had to be stopped. */
const MOST_STOPPED_RUNS = 3;

export interface Check {
  readonly title: string;
  readonly body: () => unknown;
  readonly explain: Explain;
  /** What a failed assertion leads to. */
  readonly status: 'fail' | 'review';
}

/** A property's error, with the shrunk input that caused it. */
class PropertyFailed extends Error {
  constructor(
    readonly input: unknown,
    readonly error: unknown,
  ) {
    super();
  }
}

/** Runs the body of a test. A failed assertion or a crash is the student's. Any other error is a fault in the grader. */
export function runCheck(
  { title, body, explain, status }: Check,
  submission: Submission,
  seed: number,
): Outcome {
  const stoppedBefore = submission.stopped.size;
  const settings = fc.readConfigureGlobal();
  shrinkOnlyWhile(() => submission.stopped.size - stoppedBefore < MOST_STOPPED_RUNS);
  fc.configureGlobal({ seed, maxSkipsPerRun: 1, reporter: throwIfFailed });
  try {
    const thrown = errorOf(body);
    if (thrown === undefined) return { status: 'pass' };
    fc.configureGlobal({});
    const { input, error } = thrown instanceof PropertyFailed ? thrown : { input: undefined, error: thrown };
    if (error instanceof CannotObserve) return { status: 'blocked', need: error.need, crash: error.crash };
    return { status, finding: explain(submission, { title, input, ...failureOf(error) }) };
  } finally {
    fc.configureGlobal(settings);
    shrinkOnlyWhile(() => true);
  }
}

function errorOf(body: () => unknown): unknown {
  try {
    // Nothing waits for a promise, so a check that gave one would pass with nothing asserted.
    return body() instanceof Promise ? new Error('A check may not be async.') : undefined;
  } catch (error) {
    return error;
  }
}

/** Takes the place of fast-check's own report. */
function throwIfFailed({ failed, counterexample, errorInstance }: fc.RunDetails<unknown>): void {
  if (counterexample) throw new PropertyFailed((counterexample as unknown[])[0], errorInstance);
  if (failed) throw new Error('A property skipped too many of its inputs.');
}

function failureOf(error: unknown): Omit<Failure, 'title'> {
  if (error instanceof Crashed) return { message: error.message, trial: error.trial };
  if (!(error instanceof AssertionError)) throw error;
  const { actual, expected } = error as unknown as { actual: Board; expected: Board };
  const [message] = error.message.split(/: expected /);
  const origin = Array.isArray(expected) ? originOf(actual) : undefined;
  if (!origin) return { message };
  const lines = origin.lines.with(-1, { ...origin.lines[origin.lines.length - 1], expected });
  return { message, trial: { scenario: { ...origin, lines }, mismatch: { expected, actual } } };
}
