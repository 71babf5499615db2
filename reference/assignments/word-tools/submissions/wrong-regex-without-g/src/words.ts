import { clean } from './letters';

export const splitWords = (text: string): string[] =>
  text
    .split(/\s+/)
    .map((piece) => clean(piece))
    .filter((word) => word.length > 0);

export const countWords = (text: string): Map<string, number> =>
  splitWords(text).reduce((tally, word) => tally.set(word, (tally.get(word) ?? 0) + 1), new Map<string, number>());

export const commonest = (text: string): string | undefined => {
  const entries = [...countWords(text)];
  const top = Math.max(...entries.map(([, count]) => count));
  return entries.find(([, count]) => count === top)?.[0];
};
