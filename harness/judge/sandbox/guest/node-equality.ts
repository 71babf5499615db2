// Deep equality by the rules in Node's manual for `assert`. The package for browsers has the rules of an old Node.
import { isObject } from '../../inspect/contents';

type Keyed = Record<PropertyKey, unknown>;
const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice('[object '.length, -1);
const BOXES = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol', 'Date'];

export function isLooselyEqual(a: unknown, b: unknown): boolean {
  return a == b || (Number.isNaN(a) && Number.isNaN(b));
}

/** @param open The pairs that are being compared further up. One that comes again is a circle, and counts as equal. */
export function isDeepEqual(
  a: unknown,
  b: unknown,
  isStrict: boolean,
  open: readonly object[][] = [],
): boolean {
  const [isAnObject, isOtherAnObject] = [a, b].map((each) => typeof each === 'object' && isObject(each));
  if (!isAnObject || !isOtherAnObject) {
    return isAnObject === isOtherAnObject && (isStrict ? Object.is(a, b) : isLooselyEqual(a, b));
  }
  const [one, other] = [a as Keyed, b as Keyed];
  if (one === other || open.some(([left, right]) => left === one && right === other)) return true;
  if (
    tagOf(one) !== tagOf(other) ||
    (isStrict && Object.getPrototypeOf(one) !== Object.getPrototypeOf(other))
  ) {
    return false;
  }
  const deeper = [...open, [one, other]];
  const isSame = (left: unknown, right: unknown): boolean => isDeepEqual(left, right, isStrict, deeper);
  const [keys, otherKeys] = [one, other].map((each) =>
    isStrict ? Reflect.ownKeys(each).filter((key) => isListed(each, key)) : Object.keys(each),
  );
  return (
    keys.length === otherKeys.length &&
    keys.every((key) => isListed(other, key) && isSame(one[key], other[key])) &&
    hasSameContents(one, other, isSame)
  );
}

function isListed(object: object, key: PropertyKey): boolean {
  return Object.prototype.propertyIsEnumerable.call(object, key);
}

/** Compares what two objects of one kind hold besides their enumerable properties. */
function hasSameContents(one: Keyed, other: Keyed, isSame: (a: unknown, b: unknown) => boolean): boolean {
  const agreeIn = (...keys: string[]): boolean => keys.every((key) => isSame(one[key], other[key]));
  const tag = tagOf(one);
  if (one instanceof Error) return agreeIn('name', 'message', 'cause', 'errors');
  if (tag === 'Array') return agreeIn('length');
  if (tag === 'RegExp') return agreeIn('source', 'flags', 'lastIndex');
  if (BOXES.includes(tag)) {
    return tag === 'Date' ? Number(one) === Number(other) : Object.is(one.valueOf(), other.valueOf());
  }
  if (one instanceof ArrayBuffer && other instanceof ArrayBuffer) {
    return isSame(new Uint8Array(one), new Uint8Array(other));
  }
  if (!(one instanceof Map || one instanceof Set)) return true;
  // The order does not count, so each item takes away the first of the other's that it equals.
  const left = [...(other as unknown as Iterable<unknown>)];
  for (const item of one as Iterable<unknown>) {
    const index = left.findIndex((each) => isSame(item, each));
    if (index < 0) return false;
    left.splice(index, 1);
  }
  return left.length === 0;
}
