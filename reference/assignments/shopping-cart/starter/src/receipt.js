/** The receipt, as one string. */
export function receipt(cart) {
  throw new Error('Not implemented');
}
