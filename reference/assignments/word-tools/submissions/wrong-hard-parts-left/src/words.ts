import { clean } from './letters';

export function splitWords(text: string): string[] {
  if (text === '') {
    return [];
  }
  const gap = text.search(/\s/);
  const end = gap === -1 ? text.length : gap;
  const word = clean(text.slice(0, end));
  const others = splitWords(text.slice(end + 1));
  return word === '' ? others : [word, ...others];
}

function tally(words: string[], counts: Map<string, number>): Map<string, number> {
  const [first, ...rest] = words;
  if (first === undefined) {
    return counts;
  }
  counts.set(first, (counts.get(first) || 0) + 1);
  return tally(rest, counts);
}

export function countWords(text: string): Map<string, number> {
  return tally(splitWords(text), new Map());
}

export function commonest(text: string): string | undefined {
  throw new Error('Not implemented');
}
