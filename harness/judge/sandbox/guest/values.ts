import type { Getters } from '../../compile/program';
import type { Field } from '../../inspect/program';

/** Of the properties that are not enumerable: a method, an accessor, or what every function has. */
function isMachinery(object: object, { value, get, set }: PropertyDescriptor): boolean {
  return typeof object === 'function' || typeof (value ?? get ?? set) === 'function';
}

const MOST_NUMBERS = 256;

/** A typed array holds nothing but numbers, and may hold millions, so only the first are looked at. */
function keysOf(object: object): (string | symbol)[] {
  const isLong = ArrayBuffer.isView(object) && Object.hasOwn(object, MOST_NUMBERS);
  return isLong ? Array.from({ length: MOST_NUMBERS }, (_, index) => String(index)) : Reflect.ownKeys(object);
}

/** An object's own fields, but for `#private` ones. */
export function propertiesOf(object: object): Field[] {
  const fields: Field[] = [];
  for (const key of keysOf(object)) {
    const found = Reflect.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    if (!found.enumerable && isMachinery(object, found)) continue;
    fields.push({ key: String(key), value: 'value' in found ? found.value : valueAt(object, key) });
  }
  return fields;
}

/** @param name As `propertiesOf` gives it, which for a symbol is not the key itself. */
export function setProperty(object: object, name: string, value: unknown): void {
  const key = Reflect.ownKeys(object).find((each) => String(each) === name);
  if (key !== undefined) Reflect.set(object, key, value);
}

function valueAt(object: object, key: string | symbol): unknown {
  return valueOf(() => Reflect.get(object, key));
}

/** A variable that has not been initialised yet throws when it is read. */
export function valueOf(getter: (() => unknown) | undefined): unknown {
  try {
    return getter?.();
  } catch {
    return undefined;
  }
}

export function valuesOf(getters: Getters): Field[] {
  return Object.keys(getters).map((key) => ({ key, value: valueOf(getters[key]) }));
}
