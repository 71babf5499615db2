export class Cell {
  #alive: boolean;
  #next: boolean;
  #neighbours = new Array<Cell>();

  constructor(alive: boolean) {
    this.#alive = this.#next = alive;
  }

  get alive() {
    return this.#alive;
  }

  force(alive: boolean) {
    this.#alive = alive;
  }

  watch(cell: Cell) {
    this.#neighbours.push(cell);
  }

  plan() {
    const { length: n } = this.#neighbours.filter((cell) => cell.#alive);

    if (this.#alive && (n < 2 || n > 3)) {
      this.#next = false;
    } else if (!this.#alive && n === 3) {
      this.#next = true;
    }
  }

  act() {
    this.#alive = this.#next;
  }

  toString() {
    return this.#alive ? '■' : '·';
  }
}
