const CURRENCY = '$';

function formatPrice(cents) {
  const digits = String(cents).padStart(3, '0');
  return CURRENCY + digits.slice(0, -2) + '.' + digits.slice(-2);
}

function percentOff(cents, percent) {
  if (percent < 0) throw new RangeError('Too small');
  if (percent > 100) throw new RangeError('Too big');
  return Math.floor((cents * (100 - percent) + 50) / 100);
}

export { CURRENCY, formatPrice, percentOff };
