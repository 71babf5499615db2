export class Cell {
  #alive = false;
  #next = false;
  #neighbours: Cell[] = [];

  alive() {
    return this.#alive;
  }

  assign(alive: boolean) {
    this.#alive = alive;
  }

  flip() {
    this.#alive = !this.#alive;
  }

  connect(...cells: Cell[]) {
    this.#neighbours.push(...cells);
  }

  computeNext() {
    let live = 0;
    for (const n of this.#neighbours) if (n.#alive) ++live;
    this.#next = (this.#alive ? [2, 3] : [3]).includes(live);
  }

  commit() {
    this.#alive = this.#next;
  }
}
