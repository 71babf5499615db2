export const clean = (text: string): string => text.replace(/[^a-zA-Z]/g, '').toLowerCase();

export const reverse = (text: string): string => (text ? reverse(text.slice(1)) + text.slice(0, 1) : '');

export const isPalindrome = (text: string): boolean => clean(text) === reverse(clean(text));

const orderings = (letters: string): string[] =>
  letters.length === 0
    ? ['']
    : [...new Set(letters)].flatMap((first) => orderings(letters.replace(first, '')).map((rest) => first + rest));

export const anagrams = (word: string): string[] => orderings(clean(word)).sort();
