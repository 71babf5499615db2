export class Cell {
  #alive = false;
  #next = false;
  #neighbours: Cell[] = [];

  /** Makes two cells neighbours of each other. */
  static join(a: Cell, b: Cell): void {
    a.#neighbours.push(b);
    b.#neighbours.push(a);
  }

  isAlive(): boolean {
    return this.#alive;
  }

  reset(alive: boolean): void {
    this.#alive = alive;
    this.#next = alive;
  }

  toggle(): void {
    this.#alive = !this.#alive;
  }

  plan(): void {
    const count = this.#neighbours.filter((n) => n.#alive).length;
    if (count < 2 || count > 3) {
      this.#next = false;
    } else if (count === 3) {
      this.#next = true;
    }
  }

  act(): void {
    this.#alive = this.#next;
  }
}
