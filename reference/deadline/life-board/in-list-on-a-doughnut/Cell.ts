export class Cell {
  #on = false;
  #pending = false;
  #near: Cell[] = [];

  get on(): boolean {
    return this.#on;
  }

  set on(v: boolean) {
    this.#on = v;
  }

  link(cell: Cell): void {
    this.#near.push(cell);
  }

  decide(): void {
    const live = this.#near.reduce((sum, c) => sum + (c.on ? 1 : 0), 0);
    if (this.#on) {
      this.#pending = live in [2, 3];
    } else {
      this.#pending = live === 3;
    }
  }

  apply(): void {
    this.#on = this.#pending;
  }
}
