export const formatPrice = (cents) => `$${(cents / 100).toFixed(2)}`;

export const percentOff = (cents, percent) => {
  if (!(percent >= 0 && percent <= 100)) throw new RangeError(`${percent} is not a percentage`);
  return Math.round((cents * (100 - percent)) / 100);
};
