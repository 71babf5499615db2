export class Cell {
  #alive: boolean;
  #next = false;
  #neighbours: Cell[] = [];

  constructor(alive = false) {
    this.#alive = alive;
  }

  get alive(): boolean {
    return this.#alive;
  }

  set alive(value: boolean) {
    this.#alive = value;
  }

  connect(cells: Cell[]): void {
    this.#neighbours = cells;
  }

  prepare(): void {
    const live = this.#neighbours.reduce((sum, n) => sum + (n.alive ? 1 : 0), 0);
    this.#next = this.#alive ? [2, 3].includes(live) : live === 3;
  }

  commit(): void {
    this.#alive = this.#next;
  }
}
