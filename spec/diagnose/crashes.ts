import { usedUndefined, type Crash } from '../observe/subject';
import type { Explanation } from './finding';

/** Says what a crash means, as far as the crash alone can tell. */
export function explainCrash(crash: Crash): Explanation {
  const when = crash.operation === 'load' ? 'While your files were being loaded, your' : 'Your';
  switch (crash.kind) {
    case 'stub':
      return {
        diagnosis: 'not-implemented',
        message: 'This part is not written yet.',
        hint: "Replace the line that throws 'Not implemented' with your own code.",
      };
    case 'missing':
      return {
        message: `There is no ${crash.text} to call.`,
        hint: 'Check its spelling against the handout.',
      };
    case 'endless':
      return {
        diagnosis: 'never-finishes',
        message: `${when} code ran for far too long, and was stopped.`,
        hint: "Check that the loop's condition can become false, and that each turn moves the right variable on.",
      };
    case 'too-deep':
      return {
        diagnosis: 'never-finishes',
        message: `${when} code kept calling itself until it ran out of room.`,
        hint: 'Look for a method that calls itself, or calls the same method on a neighbour, with no way to stop.',
      };
    case 'out-of-memory':
      return {
        diagnosis: 'never-finishes',
        message: `${when} code kept using more memory until there was none left.`,
        hint: 'Look for a loop that adds to an array or a string, and never ends.',
      };
    case 'threw':
      return { message: `${when} code stopped with this error: ${crash.text}`, hint: hintForError(crash) };
  }
}

function hintForError({ miss, text }: Crash): string | undefined {
  if (miss) {
    const has = miss.length === 0 ? 'is still empty' : `has only the indexes 0 to ${miss.length - 1}`;
    return `Just before that, it read index ${miss.index} of an array that ${has}.`;
  }
  return usedUndefined({ text })
    ? 'Something on that line is undefined or null. Where should it have been set?'
    : undefined;
}

/** Whether the crash came just after a read beyond the end of an array of cells, or of rows of them. */
export function missedCell({ miss }: Crash): boolean {
  return miss !== undefined && miss.among !== 'other' && miss.length > 0;
}

export const OFF_BOARD: Explanation = {
  diagnosis: 'off-board-access',
  message: 'Your code reaches for a cell beyond the edge of the board, where there is none.',
  hint: 'Think of a cell on an edge, and of one in a corner. Check all four sides before you look.',
};

export const SWAPPED_AXES: Explanation = {
  diagnosis: 'swapped-axes',
  message: 'Rows and columns are exchanged somewhere.',
  hint: 'On a square board that can go unseen. Follow your code by hand on a board of 3 rows and 4 columns.',
};
