// Turns what a test has thrown into plain data.
import { isObject } from '../../inspect/contents';
import type { Fault } from '../../sandbox/fault';
import { LONGEST_STACK } from '../../sandbox/guest/faults';
import { isError } from '../../sandbox/guest/printing';
import type { Comparison, TestFailure } from '../protocol';
import { classNameOf, codeFor } from './values-as-code';

export const LONGEST_TEXT = 400;
const LONGEST_VALUE = 20_000;

/** fast-check's own error for a property that gave `false` counts as an assertion too. */
export function isAssertion(
  thrown: unknown,
): thrown is Error & { actual?: unknown; expected?: unknown; operator?: string } {
  try {
    return (
      isError(thrown) &&
      (thrown.name === 'AssertionError' || /^Property failed by returning/.test(thrown.message))
    );
  } catch {
    return false;
  }
}

/** The input that fast-check names in its report of a failed property. */
export function counterexampleIn(thrown: unknown): string | undefined {
  try {
    const [, input] =
      (isError(thrown) && /^Property failed[^]*?^Counterexample: (.*)$/m.exec(thrown.message)) || [];
    return input?.slice(0, LONGEST_TEXT * 2);
  } catch {
    return undefined;
  }
}

export function describeFailure(thrown: unknown, fault?: Fault): TestFailure {
  if (fault || !isAssertion(thrown)) {
    return { message: fault?.text.replace(/^it threw/, 'It threw') ?? '', stack: fault?.stack };
  }
  const failure = {
    message: String(thrown.message).trim().slice(0, LONGEST_TEXT),
    stack: String(thrown.stack).slice(0, LONGEST_STACK),
  };
  try {
    const { actual, expected } = thrown;
    return {
      ...failure,
      comparison: 'actual' in thrown ? comparisonOf(thrown) : undefined,
      comparesObjectsOf: classOf(actual) === classOf(expected) ? classOf(actual) : undefined,
    };
  } catch {
    // One of the values throws when it is looked at.
    return failure;
  }
}

function comparisonOf({
  actual,
  expected,
  operator,
  message,
}: Error & { actual?: unknown; expected?: unknown; operator?: string }): Comparison {
  const [found, wanted] = [actual, expected].map((value) => codeFor(value).slice(0, LONGEST_VALUE));
  // chai names an operator for `closeTo` and `length` too, of which the two values are not the whole story.
  const isEquality =
    /^(deep)?(strict)?equal$/i.test(operator ?? '') &&
    !/ to (?!(loosely |deeply |deep-)?(deep-)?equal |be (true|false|null|undefined)$)\w/.test(
      message.replace(/'.*'/, ''),
    );
  return {
    actual: found,
    expected: wanted,
    wanted: isEquality
      ? /deep/i.test(operator ?? '') && /deep/.test(message)
        ? 'deep.equal'
        : 'equal'
      : undefined,
    values:
      found.length < LONGEST_VALUE
        ? { actual: looseCopyOf(actual), expected: looseCopyOf(expected) }
        : undefined,
  };
}

function looseCopyOf(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return undefined;
  }
}

function classOf(value: unknown): string | undefined {
  const name = isObject(value) ? classNameOf(value) : 'Object';
  return name in globalThis ? undefined : name.slice(0, 100);
}
