import type { Bench } from './bench';
import { isObject } from './realm';

/** A key and its value. The key is an object only in a `Map`. */
export type Entry = [key: unknown, value: unknown];

/** All that a value holds directly: elements, entries, fields or captured variables. */
export function contentsOf({ realm }: Bench, value: unknown): Entry[] {
  const entries: Entry[] = [];
  if (!isObject(value)) return entries;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) entries.push([index, value[index]]);
    return entries;
  }
  const add = (item: unknown, key: unknown): number => entries.push([key, item]);
  if (value instanceof realm.global.Map) Reflect.apply(Map.prototype.forEach, value, [add]);
  if (value instanceof realm.global.Set) {
    Reflect.apply(Set.prototype.forEach, value, [(item: unknown) => add(item, entries.length)]);
  }
  for (const field of realm.fieldsOf(value)) add(field.value, field.name);
  return entries.concat(realm.capturedBy(value));
}

/** Every object that can be reached from the roots, nearest first. */
export function reachable(bench: Bench, roots: unknown[], goesInto: (object: object) => boolean): object[] {
  const found = new Set(roots.filter(isObject));
  for (const object of found) {
    if (!goesInto(object)) continue;
    for (const [key, value] of contentsOf(bench, object)) {
      if (isObject(key)) found.add(key);
      if (isObject(value)) found.add(value);
    }
  }
  return [...found];
}

export type Plain = string | number | boolean | null;

/** The fields that hold no object. */
export function plainFields({ realm }: Bench, object: object): Record<string, Plain> {
  const fields = realm.fieldsOf(object).filter(({ value }) => !isObject(value));
  return Object.fromEntries(fields.map(({ name, value }) => [name, plain(value)]));
}

export function plain(value: unknown): Plain {
  if (value === undefined || value === null) return null;
  return typeof value === 'boolean' || typeof value === 'number' ? value : String(value).slice(0, 80);
}
