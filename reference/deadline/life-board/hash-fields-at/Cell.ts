export class Cell {
  #now = false;
  #soon = false;
  #around: Cell[] = [];

  get alive() { return this.#now; }
  set alive(v: boolean) { this.#now = v; }

  meet(cells: Cell[]) { this.#around = cells; }

  think() {
    const n = this.#around.reduce((sum, c) => (c.alive ? sum + 1 : 0), 0);
    this.#soon = n === 3 || (this.#now && n === 2);
  }

  tick() { this.#now = this.#soon; }
}
