import type { DriverState } from './driver-state';
import { isObject, type Entry, type Realm } from './realm';

/** All that a value holds directly: elements, entries, fields or captured variables. */
export function contentsOf({ realm }: DriverState, holder: unknown): Entry[] {
  if (!isObject(holder)) return [];
  if (Array.isArray(holder)) return elementsOf(holder);
  return itemsOf(realm, holder).concat(realm.fieldsOf(holder), realm.capturedBy(holder));
}

function elementsOf(array: readonly unknown[]): Entry[] {
  const entries: Entry[] = [];
  for (let key = 0; key < array.length; key++) entries.push({ key, value: array[key] });
  return entries;
}

/** What is in a `Map` or a `Set`, read with the driver's own methods. */
function itemsOf({ global }: Realm, holder: object): Entry[] {
  const entries: Entry[] = [];
  if (holder instanceof global.Map) {
    Map.prototype.forEach.call(holder, (value: unknown, key: unknown) => entries.push({ key, value }));
  }
  if (holder instanceof global.Set) {
    Set.prototype.forEach.call(holder, (value: unknown) => entries.push({ key: entries.length, value }));
  }
  return entries;
}

/** Every object that can be reached from the roots, nearest first. */
export function reachable(
  driver: DriverState,
  roots: unknown[],
  goesInto: (object: object) => boolean,
): object[] {
  const found = new Set(roots.filter(isObject));
  for (const object of found) {
    if (!goesInto(object)) continue;
    for (const { key, value } of contentsOf(driver, object)) {
      if (isObject(key)) found.add(key);
      if (isObject(value)) found.add(value);
    }
  }
  return [...found];
}

export type Plain = string | number | boolean | null;

/** The fields that hold no object. */
export function plainFields({ realm }: DriverState, object: object): Record<string, Plain> {
  const fields = dictionary<Plain>();
  for (const { key, value } of realm.fieldsOf(object)) if (!isObject(value)) fields[key] = plain(value);
  return fields;
}

/** With no prototype, since a field may be called `toString` and the driver's `Object.prototype` is frozen. */
export function dictionary<T>(): Record<string, T> {
  return Object.create(null) as Record<string, T>;
}

export function plain(value: unknown): Plain {
  if (value === undefined || value === null) return null;
  return typeof value === 'boolean' || typeof value === 'number' ? value : String(value).slice(0, 80);
}
