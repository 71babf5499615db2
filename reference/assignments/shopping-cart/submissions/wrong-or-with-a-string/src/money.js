'use strict';

function formatPrice(cents) {
  const dollars = cents / 100;
  return '$' + dollars.toFixed(2);
}

function percentOff(cents, percent) {
  if (percent > 100 || percent < 0) {
    throw new RangeError('percent out of range');
  }
  const toPay = (cents * (100 - percent)) / 100;
  return Math.round(toPay);
}

module.exports = { formatPrice, percentOff };
