import { clean } from './letters';

export function splitWords(text: string): string[] {
  return text
    .split(/\s/)
    .map(clean)
    .filter((word) => word !== '');
}

export function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of splitWords(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function commonest(text: string): string | undefined {
  let best: string | undefined;
  let most = 0;
  for (const [word, count] of countWords(text)) {
    if (count > most) {
      best = word;
      most = count;
    }
  }
  return best;
}
