export class Cell {
  #now = false;
  #later = false;
  #near: Cell[] = [];

  now(): boolean { return this.#now; }
  near(): Cell[] { return this.#near; }
  setNow(v: boolean): void { this.#now = v; }
  setLater(v: boolean): void { this.#later = v; }
  addNear(c: Cell): void { this.#near.push(c); }
  tick(): void { this.#now = this.#later; }
}
