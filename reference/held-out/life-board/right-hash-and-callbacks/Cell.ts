export class Cell {
  #current = false;
  #next = false;
  #neighbours: Cell[] = [];

  get alive(): boolean {
    return this.#current;
  }

  assign(value: boolean): void {
    this.#current = value;
  }

  link(...cells: Cell[]): void {
    this.#neighbours = [...this.#neighbours, ...cells];
  }

  evaluate(): void {
    const live = this.#neighbours.filter((n) => n.alive).length;
    this.#next = this.#current ? [2, 3].includes(live) : live === 3;
  }

  apply(): void {
    this.#current = this.#next;
  }
}
