import { percentOff } from "./money.js";

export class Cart {
    constructor() {
        this.list = [];
        this.discount = 0;
    }

    add(name, price, quantity = 1) {
        if (quantity < 1 || quantity % 1 !== 0) {
            throw new RangeError("bad quantity");
        }
        for (let i = 0; i < this.list.length; i++) {
            if (this.list[i].name === name) {
                this.list[i].quantity += quantity;
                return;
            }
        }
        this.list.push({ name: name, price: price, quantity: quantity });
    }

    items() {
        let copy = [];
        for (let item of this.list) {
            copy.push({ name: item.name, price: item.price, quantity: item.quantity });
        }
        return copy;
    }

    quantityOf(name) {
        for (let item of this.list) {
            if (item.name === name) {
                return item.quantity;
            }
        }
        return 0;
    }

    remove(name, quantity = 1) {
        let i = 0;
        while (i < this.list.length) {
            if (this.list[i].name === name) {
                this.list[i].quantity -= quantity;
                if (this.list[i].quantity <= 0) {
                    this.list.splice(i, 1);
                }
                return true;
            }
            i++;
        }
        return false;
    }

    function subtotal() {
        let sum = 0;
        for (let i = 0; i < this.list.length; i++) {
            sum += this.list[i].price * this.list[i].quantity;
        }
        return sum;
    }

    applyCoupon(code) {
        if (code === "TEN") {
            this.discount = 10;
        } else if (code === "HALF") {
            this.discount = 50;
        } else {
            return false;
        }
        return true;
    }

    total() {
        return percentOff(this.subtotal(), this.discount);
    }
}
