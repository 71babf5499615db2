'use strict';

const { formatPrice } = require('./money');

function receipt(cart) {
  const lines = [];
  for (const item of cart.items()) {
    lines.push(`${item.quantity} x ${item.name} ${formatPrice(item.price * item.quantity)}`);
  }
  const saved = cart.subtotal() - cart.total();
  if (saved > 0) {
    lines.push(`Saved ${formatPrice(saved)}`);
  }
  lines.push(`Total ${formatPrice(cart.total())}`);
  return lines.join('\n');
}

module.exports = { receipt };
