import { lastMiss } from '../../../spec/observe/sandboxed/object-graph';
import { Missing, STUB_MESSAGE, type DriverState } from '../../../spec/observe/sandboxed/driver-state';
import type { Crash } from '../../../spec/observe/subject';
import { isError, show } from './printing';

/** A crash as the running program can describe it, before its stack is traced to the student's lines. */
export interface Fault extends Omit<Crash, 'place'> {
  readonly stack?: string;
  /** The number of the loop that has turned the most, if the code was stopped. */
  readonly loop?: number;
}

const LONGEST_TEXT = 300;
const LONGEST_STACK = 4000;

export function faultOf(thrown: unknown, operation: string, driver: DriverState): Fault {
  if (thrown instanceof Missing) return { kind: 'missing', operation, text: thrown.name };
  let [text, stack] = ['something that cannot be shown', ''];
  try {
    text = isError(thrown) ? show(thrown) : `it threw ${show(thrown, 1)}`;
    stack = isError(thrown) ? String(thrown.stack).slice(0, LONGEST_STACK) : '';
  } catch {
    // What was thrown throws when it is looked at.
  }
  if (text.length > LONGEST_TEXT) text = `${text.slice(0, LONGEST_TEXT)}… (cut)`;
  const miss = operation !== 'load' && text.startsWith('TypeError') ? lastMiss(driver) : undefined;
  return { kind: kindOf(text), operation, text, stack, miss };
}

function kindOf(text: string): Crash['kind'] {
  if (/^InternalError: (out of memory|string too long)/.test(text)) return 'out-of-memory';
  if (/^(InternalError: (stack overflow|too much recursion)|RangeError: Maximum call stack)/.test(text)) {
    return 'too-deep';
  }
  return STUB_MESSAGE.test(text) ? 'stub' : 'threw';
}
