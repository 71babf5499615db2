// Describes what the student's code has thrown.
import { busiestLoop } from '../../compile/program';
import { type Fault, Missing } from '../fault';
import type { Loader } from './loader';
import { isError, show } from './printing';

const LONGEST_ERROR = 300;
export const LONGEST_STACK = 4000;

/** What the starters' stubs throw, and what an editor's do. */
export const STUB_MESSAGE = /not (yet )?implemented/i;

export function faultOf(thrown: unknown, loader: Loader): Fault {
  let [text, stack] = ['something that cannot be shown', ''];
  try {
    if (thrown instanceof Missing) return { kind: 'missing', text: thrown.message };
    text = isError(thrown) ? show(thrown) : `it threw ${show(thrown, 1)}`;
    stack = isError(thrown) ? String(thrown.stack).slice(0, LONGEST_STACK) : '';
  } catch {
    // What was thrown throws when it is looked at.
  }
  if (text.length > LONGEST_ERROR) text = `${text.slice(0, LONGEST_ERROR)}… (cut)`;
  const miss = loader.takeMiss();
  return {
    kind: kindOf(text),
    text,
    stack,
    loop: busiestLoop(loader.turns),
    miss: text.startsWith('TypeError') ? miss : undefined,
  };
}

function kindOf(text: string): Fault['kind'] {
  // Stopping an async function or a generator gives an error that can be caught.
  if (text.startsWith('InternalError: interrupted')) return 'endless';
  if (/^InternalError: (out of memory|string too long)/.test(text)) return 'out-of-memory';
  if (/^(InternalError: (stack overflow|too much recursion)|RangeError: Maximum call stack)/.test(text)) {
    return 'too-deep';
  }
  return STUB_MESSAGE.test(text) ? 'stub' : 'threw';
}
