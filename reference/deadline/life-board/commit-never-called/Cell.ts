export class Cell {
  #alive: boolean;
  #pending = false;
  #neighbours: Cell[] = [];

  constructor(alive = true) {
    this.#alive = alive;
  }

  get alive() {
    return this.#alive;
  }

  assign(alive: boolean) {
    this.#alive = alive;
  }

  attach(other: Cell | undefined) {
    if (other && other !== this) this.#neighbours.push(other);
  }

  stage() {
    const count = this.#neighbours.filter(({ alive }) => alive).length;
    this.#pending = count === 3 || (this.#alive && count === 2);
  }

  commit() {
    this.#alive = this.#pending;
  }
}
