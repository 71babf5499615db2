import { backwards, insertEverywhere, isLetter } from './chars';
import { unique } from './lists';

export { backwards as reverse } from './chars';

export function clean(text: string): string {
  return text.split('').filter(isLetter).join('').toLowerCase();
}

export function isPalindrome(text: string): boolean {
  return backwards(clean(text)) === clean(text);
}

export function anagrams(word: string): string[] {
  const letters = clean(word);
  if (letters.length <= 1) return [letters];
  const results: string[] = [];
  for (const shorter of anagrams(letters.slice(1))) {
    results.push(...insertEverywhere(letters.charAt(0), shorter));
  }
  return unique(results).sort();
}
