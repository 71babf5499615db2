import { clean } from './letters';
import { frequencies, unique } from './lists';

export function splitWords(text: string): string[] {
  const pieces: string[] = text.match(/\S+/g) ?? [];
  return pieces.map(clean).filter(Boolean);
}

export function countWords(text: string): Map<string, number> {
  return frequencies(splitWords(text));
}

export function commonest(text: string): string | undefined {
  const counts = countWords(text);
  const ranked = unique(splitWords(text)).sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  return ranked[0];
}
