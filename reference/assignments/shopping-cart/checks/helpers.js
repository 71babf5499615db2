import fc from 'fast-check';
import { Cart } from '../src/Cart.js';

/** A cart filled from [name, price, quantity] triples. */
export function cartWith(...lines) {
  const cart = new Cart();
  for (const [name, price, quantity] of lines) cart.add(name, price, quantity);
  return cart;
}

const anyLine = fc.tuple(
  fc.constantFrom('Widget', 'Gizmo', 'Doodad', 'Thingamajig'),
  fc.integer({ min: 1, max: 5000 }),
  fc.integer({ min: 1, max: 9 }),
);

/** Triples with different names. */
export const anyOrder = fc.uniqueArray(anyLine, { selector: ([name]) => name, maxLength: 4 });
