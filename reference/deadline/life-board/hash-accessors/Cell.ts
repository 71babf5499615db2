export class Cell {
  #alive = false;
  #upcoming = false;
  #adjacent: Cell[] = [];

  get alive(): boolean {
    return this.#alive;
  }

  set alive(value: boolean) {
    this.#alive = value;
  }

  link(...cells: Cell[]): void {
    this.#adjacent.push(...cells);
  }

  evaluate(): void {
    const n = this.#adjacent.reduce((sum, cell) => sum + Number(cell.alive), 0);
    const survives = n > 2 && n <= 3;
    const born = n === 3;
    this.#upcoming = this.#alive ? survives : born;
  }

  advance(): void {
    this.#alive = this.#upcoming;
  }
}
