import { formatPrice } from './money.js';

const row = ({ name, price, quantity }) => `${quantity} x ${name} ${formatPrice(price * quantity)}`;

export const receipt = (cart) => {
  const saved = cart.subtotal() - cart.total();
  return [
    ...cart.items().map(row),
    ...(saved ? [`Saved ${formatPrice(saved)}`] : []),
    `Total ${formatPrice(cart.total())}`,
  ].join('\n');
};
