/** The cleaned words, in order. */
export function splitWords(text: string): string[] {
  throw new Error('Not implemented');
}

/** How often each word occurs. */
export function countWords(text: string): Map<string, number> {
  throw new Error('Not implemented');
}

/** The most frequent word; the earliest in a tie. */
export function commonest(text: string): string | undefined {
  throw new Error('Not implemented');
}
