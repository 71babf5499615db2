import type { Field } from '../../../spec/driver/realm';
import type { Getters } from '../../compile/program';

/** Of the properties that are not enumerable: a method, an accessor, or what every function has. */
function isMachinery(object: object, { value, get, set }: PropertyDescriptor): boolean {
  return typeof object === 'function' || typeof (value ?? get ?? set) === 'function';
}

/** An object's own fields, but for `#private` ones. */
export function propertiesOf(object: object): Field[] {
  const fields: Field[] = [];
  for (const key of Reflect.ownKeys(object)) {
    const found = Reflect.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    if (!found.enumerable && isMachinery(object, found)) continue;
    fields.push({ key: String(key), value: 'value' in found ? found.value : valueAt(object, key) });
  }
  return fields;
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
