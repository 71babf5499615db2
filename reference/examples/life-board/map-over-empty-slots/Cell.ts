export class Cell {
  #now = false;
  #soon = false;
  #around: Cell[] = [];

  get alive(): boolean {
    return this.#now;
  }

  set alive(value: boolean) {
    this.#now = value;
  }

  meet(cells: Cell[]): void {
    this.#around = cells;
  }

  prepare(): void {
    const living = this.#around.filter((cell) => cell.alive).length;
    this.#soon = living === 3 || (this.#now && living === 2);
  }

  commit(): void {
    this.#now = this.#soon;
  }
}
