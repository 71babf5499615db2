export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${plural(count, noun)}`;
}

export function allOf(items: readonly string[]): string {
  return listOf(items, 'and');
}

export function anyOf(items: readonly string[]): string {
  return listOf(items, 'or');
}

const MOST_LISTED = 4;

/** As `allOf`, but of a long list only the first few, and how many more there are. */
export function firstOf(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return allOf(more > 0 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items);
}

function listOf(items: readonly string[], last: string): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Joins those of some sentences that are there. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
