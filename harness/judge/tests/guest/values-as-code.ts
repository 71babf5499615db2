// Writes a value as the code that would make it.
import fc from 'fast-check';
import { isObject } from '../../inspect/contents';
import { authorOf } from '../../sandbox/guest/guard';

const DEEPEST = 6;

export function classNameOf(object: object): string {
  return String((object.constructor as { name?: unknown } | undefined)?.name ?? 'Object');
}

export function isPlainData(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);
}

/** @param nameOf Gives the code for an object that has a variable of its own. */
export function codeFor(value: unknown, nameOf?: (object: object) => string | undefined, depth = 0): string {
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'string') {
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'").replaceAll('§', '\\u00a7')}'`;
  }
  if (!isObject(value)) return fc.stringify(value).replace(/^Number\.(?=NaN)/, '');
  const name = nameOf?.(value);
  if (name !== undefined) return name;
  if (depth > DEEPEST) return '…';
  const inner = (item: unknown): string => codeFor(item, nameOf, depth + 1);
  if (Array.isArray(value)) return `[${Array.from(value.slice(0, 2000), inner).join(', ')}]`;
  if (value instanceof Map || value instanceof Set) {
    return `new ${classNameOf(value)}(${inner([...(value as Set<unknown>)])})`;
  }
  // Only a test's own function is shown, since any other may be a secret solution's.
  if (typeof value === 'function') {
    return authorOf(value) === 'tests' ? String(value).replace(/\n\s*/g, ' ') : value.name || '() => {}';
  }
  if (
    value instanceof Date ||
    value instanceof RegExp ||
    value instanceof Error ||
    fc.hasToStringMethod(value)
  ) {
    return fc.stringify(value);
  }
  const fields = Object.entries(value).map(
    ([key, item]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : inner(key)}: ${inner(item)}`,
  );
  return `${isPlainData(value) ? '' : `/* ${classNameOf(value)} */ `}{${fields.length > 0 ? ` ${fields.join(', ')} ` : ''}}`;
}

/** A copy of a value that JSON can hold exactly, and otherwise nothing. */
export function plainCopyOf(value: unknown): unknown {
  const isExact = (each: unknown, depth: number): boolean =>
    typeof each === 'boolean' ||
    typeof each === 'string' ||
    each === null ||
    (Number.isFinite(each) && !Object.is(each, -0)) ||
    (isPlainData(each) && depth < DEEPEST && Object.values(each).every((item) => isExact(item, depth + 1)));
  return isExact(value, 0) ? JSON.parse(JSON.stringify(value)) : undefined;
}
