var money = require('./money.js');

exports.receipt = function (cart) {
  var items = cart.items();
  var text = '';
  for (var i = 0; i < items.length; i++) {
    text += items[i].quantity + ' x ' + items[i].name + ' ' + money.formatPrice(items[i].quantity * items[i].price) + '\n';
  }
  var saved = cart.subtotal() - cart.total();
  if (saved > 0) text += 'Saved ' + money.formatPrice(saved) + '\n';
  return text + 'Total ' + money.formatPrice(cart.total());
};
