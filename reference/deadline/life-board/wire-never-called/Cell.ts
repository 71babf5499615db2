export class Cell {
  #on = false;
  #onNext = false;
  #friends: Cell[] = [];

  isOn() { return this.#on; }
  put(on: boolean) { this.#on = on; }
  befriend(c: Cell) { this.#friends.push(c); }

  flip() {
    this.#onNext = !this.#on;
  }

  decide() {
    let k = 0;
    for (const f of this.#friends) if (f.isOn()) k += 1;
    this.#onNext = this.#on ? [2, 3].includes(k) : k === 3;
  }

  apply() { this.#on = this.#onNext; }
}
