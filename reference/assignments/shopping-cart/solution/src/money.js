export function formatPrice(cents) {
  const dollars = Math.floor(cents / 100);
  return '$' + dollars + '.' + String(cents % 100).padStart(2, '0');
}

export function percentOff(cents, percent) {
  if (percent < 0 || percent > 100) throw new RangeError('A percentage is from 0 to 100');
  return Math.round((cents * (100 - percent)) / 100);
}
