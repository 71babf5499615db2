const SURVIVES: ReadonlySet<number> = new Set([2, 3]);
const BORN: ReadonlySet<number> = new Set([3]);

export class Cell {
  private current: boolean;
  private pending = false;
  private neighbours: readonly Cell[] = [];

  constructor(alive = false) {
    this.current = alive;
  }

  get alive(): boolean {
    return this.current;
  }

  become(alive: boolean): void {
    this.current = alive;
  }

  surroundWith(...cells: Cell[]): void {
    this.neighbours = cells;
  }

  stage(): void {
    const { length } = this.neighbours.filter(({ alive }) => alive);
    this.pending = (this.current ? SURVIVES : BORN).has(length);
  }

  commit(): void {
    this.current = this.pending;
  }
}
