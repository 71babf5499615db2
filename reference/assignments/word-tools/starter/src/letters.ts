/** Only the letters, in lower case. */
export function clean(text: string): string {
  throw new Error('Not implemented');
}

/** The characters in the opposite order. */
export function reverse(text: string): string {
  throw new Error('Not implemented');
}

/** Whether the letters read the same both ways. */
export function isPalindrome(text: string): boolean {
  throw new Error('Not implemented');
}

/** Every ordering of the letters, once each, sorted. */
export function anagrams(word: string): string[] {
  throw new Error('Not implemented');
}
