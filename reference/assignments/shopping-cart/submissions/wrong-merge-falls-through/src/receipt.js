import { formatPrice } from "./money.js";

export function receipt(cart) {
    let text = "";
    for (let item of cart.items()) {
        text += item.quantity + " x " + item.name + " " + formatPrice(item.price * item.quantity) + "\n";
    }
    if (cart.total() < cart.subtotal()) {
        text += "Saved " + formatPrice(cart.subtotal() - cart.total()) + "\n";
    }
    text += "Total " + formatPrice(cart.total());
    return text;
}
