// What an object holds.
import { type Content, inspectedProgram, type SharedVariable } from './program';

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** An object's own fields by their names, `#private` ones included. */
export function fieldsOf(object: object): Record<string, unknown> {
  return Object.fromEntries(
    inspectedProgram()
      .fieldsOf(object)
      .map(({ key, value }) => [key, value]),
  );
}

/** All that a value holds directly: elements, entries, fields, and the variables that a closure keeps. */
export function contentsOf(holder: unknown): Content[] {
  if (!isObject(holder)) return [];
  const entries: Content[] = [];
  if (Array.isArray(holder)) {
    for (let key = 0; key < holder.length; key++) entries.push({ key, value: holder[key] });
    return entries;
  }
  if (holder instanceof Map) for (const [key, value] of holder) entries.push({ key, value });
  if (holder instanceof Set) for (const value of holder) entries.push({ key: entries.length, value });
  const program = inspectedProgram();
  return entries.concat(program.fieldsOf(holder), program.capturedBy(holder));
}

/** Every object that can be reached from some roots, the nearest first. */
export function reachableFrom(
  roots: readonly unknown[],
  goesInto: (object: object) => boolean = () => true,
): object[] {
  const found = new Set(roots.filter(isObject));
  for (const object of found) {
    if (!goesInto(object)) continue;
    for (const { key, value } of contentsOf(object)) {
      if (typeof key === 'object' && key) found.add(key);
      if (isObject(value)) found.add(value);
    }
  }
  return [...found];
}

/** The program's module variables and static fields, of which there is just one each. */
export function sharedVariables(): SharedVariable[] {
  return inspectedProgram().sharedVariables();
}

/** Whether an object can still reach one of some others, by itself or through a shared variable. */
export function holdsOnTo(holder: object, others: readonly object[]): boolean {
  return reachableFrom([holder, ...sharedVariables().map(({ value }) => value)]).some((each) =>
    others.includes(each),
  );
}
