import { formatPrice } from './money.js';

export function receipt(cart) {
  const lines = cart
    .items()
    .map((item) => `${item.quantity} x ${item.name} ${formatPrice(item.price * item.quantity)}`);
  const saved = cart.subtotal() - cart.total();
  if (saved > 0) lines.push(`Saved ${formatPrice(saved)}`);
  lines.push(`Total ${formatPrice(cart.total())}`);
  return lines.join('\n');
}
