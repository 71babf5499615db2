export class Cell {
  #now = false;
  #later = false;
  #around: Cell[];

  constructor(around: Cell[]) {
    this.#around = around;
  }

  living(): boolean { return this.#now; }
  assign(v: boolean): void { this.#now = v; }
  flip(): void { this.#now = !this.#now; }

  decide(): void {
    let k = 0;
    this.#around.forEach((o) => { if (o.living()) k++; });
    this.#later = this.#now ? k > 1 && k < 4 : k === 3;
  }

  advance(): void { this.#now = this.#later; }
}
