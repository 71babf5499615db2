export function formatPrice(cents) {
    let dollars = Math.floor(cents / 100);
    let rest = cents % 100;
    if (rest < 10) {
        rest = "0" + rest;
    }
    return "$" + dollars + "." + rest;
}

export function percentOff(cents, percent) {
    if (percent < 0 || percent > 100) {
        throw new RangeError("bad percent");
    }
    let discount = cents * percent / 100;
    return Math.round(cents - discount);
}
