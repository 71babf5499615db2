const LONELY = 1;
const CROWDED = 4;
const PARENTS = 3;

export default class Cell {
  #state = false;
  private nextState = false;
  private neighbours: Cell[] = [];
  private signals = 0;

  register(cell: Cell): void {
    if (cell !== this && !this.neighbours.includes(cell)) this.neighbours.push(cell);
  }

  state(value?: boolean): boolean {
    if (value !== undefined) this.#state = value;
    return this.#state;
  }

  broadcast(): void {
    if (!this.#state) return;
    for (const n of this.neighbours) n.signals++;
  }

  resolve(): void {
    this.nextState = this.#state ? this.signals > LONELY && this.signals < CROWDED : this.signals === PARENTS;
    this.signals = 0;
  }

  finish(): void {
    this.#state = this.nextState;
  }
}
