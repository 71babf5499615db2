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

function pick(words: string[], counts: Map<string, number>): string | undefined {
  const [first, ...rest] = words;
  if (first === undefined) {
    return undefined;
  }
  const rival = pick(rest, counts);
  return rival !== undefined && counts.get(rival)! > counts.get(first)! ? rival : first;
}

export function commonest(text: string): string | undefined {
  return pick(splitWords(text), countWords(text));
}
