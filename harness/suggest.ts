import { closest, distance } from 'fastest-levenshtein';

/** ` Did you mean "…"?` if one of the known words is near enough, and otherwise nothing. */
export function suggestion(written: string, known: readonly string[]): string {
  const plain = written.toLowerCase().slice(0, 100);
  if (plain === '') return '';
  const nearest =
    known.find((each) => plain.length > 3 && each.startsWith(plain)) ??
    (closest(plain, known) as string | undefined);
  // Another number is another student, however near it is.
  const isNear =
    nearest !== undefined &&
    nearest.replace(/\D/g, '') === plain.replace(/\D/g, '') &&
    (nearest.startsWith(plain) ||
      distance(plain, nearest.toLowerCase()) <= Math.max(nearest.length > 3 ? 2 : 1, nearest.length / 3));
  return isNear ? ` Did you mean "${nearest}"?` : '';
}

export function unknownCriterion(written: string, ids: readonly string[]): string {
  return `there is no criterion "${written}".${suggestion(written, ids) || ` The ids are ${ids.join(', ')}.`}`;
}
