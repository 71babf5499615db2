import fc from 'fast-check';

export function lettersUpTo(maxLength: number, minLength = 0): fc.Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'), minLength, maxLength });
}

export const anyText = fc.string({ maxLength: 25 });

/** Few different words, so that repeats are likely. */
export const wordList = fc.array(fc.constantFrom('zib', 'zab', 'wug', 'blick'), {
  minLength: 1,
  maxLength: 12,
});

export const occurrences = (words: string[], word: string): number =>
  words.filter((each) => each === word).length;
