export function unique<T>(items: T[]): T[] {
  return items.filter((item, index) => items.indexOf(item) === index);
}

export function frequencies<T>(items: T[]): Map<T, number> {
  const seen = new Map<T, number>();
  items.forEach((item) => {
    seen.set(item, seen.get(item) ?? 0 + 1);
  });
  return seen;
}
