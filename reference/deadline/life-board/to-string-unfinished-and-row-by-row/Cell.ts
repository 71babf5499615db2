export class Cell {
  #alive = false;
  #next = false;
  #neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.#alive;
  }

  setAlive(alive: boolean): void {
    this.#alive = alive;
  }

  toString(): string {
    return this.#alive ? 'O' :
  }

  addNeighbours(...cells: Cell[]): void {
    this.#neighbours.push(...cells);
  }

  plan(): void {
    let count = 0;
    for (const n of this.#neighbours) {
      if (n.#alive) count++;
    }
    this.#next = this.#alive ? count >= 2 && count <= 3 : count === 3;
  }

  act(): void {
    this.#alive = this.#next;
  }
}
