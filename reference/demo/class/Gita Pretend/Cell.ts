export class Cell {
  #alive = false;
  #next = false;
  #neighbors: Cell[] = [];

  get alive(): boolean {
    return this.#alive;
  }

  set alive(value: boolean) {
    this.#alive = value;
  }

  get #liveNeighbors(): number {
    return this.#neighbors.filter((n) => n.#alive).length;
  }

  meet(other: Cell): void {
    this.#neighbors.push(other);
  }

  plan(): void {
    const live = this.#liveNeighbors;
    if (this.#alive) this.#next = [2, 3].includes(live);
    else this.#next = live === 3;
  }

  step(): void {
    this.#alive = this.#next;
  }
}
