import { isObject } from '../../../../spec/observe/sandboxed/realm';
import { isError, show } from '../printing';
import type { TestFailure } from './protocol';

export const LONGEST_TEXT = 400;
const LONGEST_STACK = 4000;

/** What a test has thrown, as plain data. */
export function failureOf(thrown: unknown): TestFailure {
  try {
    if (!isError(thrown)) return { message: `It threw ${show(thrown, 1).slice(0, LONGEST_TEXT)}` };
    const [, input] = /^Property failed[^]*?^Counterexample: (.*)$/m.exec(String(thrown.message)) ?? [];
    if (input) {
      const cause = thrown.cause ?? new Error('The property does not hold.');
      return { ...failureOf(cause), input: input.slice(0, LONGEST_TEXT * 2) };
    }
    const isAssertion = thrown.name === 'AssertionError';
    const { actual, expected } = thrown as { actual?: unknown; expected?: unknown };
    return {
      message: (isAssertion ? String(thrown.message).trim() : show(thrown)).slice(0, LONGEST_TEXT),
      stack: String(thrown.stack).slice(0, LONGEST_STACK),
      comparesObjectsOf: isAssertion && classOf(actual) === classOf(expected) ? classOf(actual) : undefined,
    };
  } catch {
    return { message: 'It threw something that cannot be shown.' };
  }
}

function classOf(value: unknown): string | undefined {
  const name = isObject(value)
    ? String((value.constructor as { name?: unknown } | undefined)?.name)
    : 'Object';
  return name in globalThis ? undefined : name.slice(0, 100);
}
