import { type Crash, type Explanation, usedUndefined } from '../verdict';

/** Says what a crash means, as far as the crash alone can tell. */
export function explainCrash(crash: Crash): Explanation {
  const when = crash.isInLoading ? 'While your files were being loaded, your' : 'Your';
  const text = inNodesWords(crash.text).replace(/(?<![.!?])$/, '.');
  switch (crash.kind) {
    case 'stub':
      return {
        diagnosis: 'not-implemented',
        message: 'This part is not written yet.',
        hint: "Replace the line that throws 'Not implemented' with your own code.",
      };
    case 'missing':
      return {
        message: `The test looked for ${crash.text || 'a class or a method'} on what your code gave it, and found none.`,
        hint: 'Is it spelt as in the handout? Does your code give back the kind of object that it should?',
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
        hint: 'Look for a function that calls itself, directly or through others, with no way to stop.',
      };
    case 'out-of-memory':
      return {
        diagnosis: 'never-finishes',
        message: `${when} code kept using more memory until there was none left.`,
        hint: 'Look for a loop that adds to an array or a string, and never ends.',
      };
    case 'threw':
      return !crash.place && usedUndefined(crash)
        ? {
            message: `Your code gave undefined or null where the test needed an object, and the test stopped: ${text}`,
          }
        : { message: `${when} code stopped with this error: ${text}`, hint: hintForError(crash) };
  }
}

/** The sandbox's engine has other words for the commonest error than students see on their own machines. */
function inNodesWords(text: string): string {
  return text.replace(
    /^TypeError: cannot (read|set) property (?:('.*') )?of (undefined|null)$/,
    (_, verb: string, name: string | undefined, value: string) =>
      `TypeError: Cannot ${verb} properties of ${value}${name ? ` (${verb === 'set' ? 'setting' : 'reading'} ${name})` : ''}`,
  );
}

function hintForError({ miss, text }: Crash): string | undefined {
  if (miss) {
    const has =
      ['is still empty', 'has only the index 0'][miss.length] ??
      `has only the indexes 0 to ${miss.length - 1}`;
    return `Just before the error, it read index ${miss.index} of an array that ${has}.`;
  }
  if (text.endsWith('not a function')) {
    return 'The line that threw it calls a method which is not there. Is each value on it what you take it for?';
  }
  return usedUndefined({ text })
    ? 'Something on the line that threw it is undefined or null. Where should it have been set?'
    : undefined;
}
