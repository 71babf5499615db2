/** 1205 becomes "$12.05". */
export function formatPrice(cents) {
  throw new Error('Not implemented');
}

/** What is left to pay, to the nearest cent. */
export function percentOff(cents, percent) {
  throw new Error('Not implemented');
}
