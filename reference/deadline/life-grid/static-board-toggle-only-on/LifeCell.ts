import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active: boolean = false;
  private pending: boolean | null = null;
  readonly neighbors: Cell[] = [];

  public isAlive(): boolean {
    return this.active;
  }

  // turns the cell on
  public toggle(): void {
    this.active = true;
  }

  // turns the cell off
  public die(): void {
    this.active = false;
  }

  public addNeighbor(neighbor: Cell): void {
    if (!this.neighbors.includes(neighbor)) {
      this.neighbors.push(neighbor);
    }
  }

  public plan(): void {
    const stay = [false, false, true, true, false, false, false, false, false];
    const born = [false, false, false, true, false, false, false, false, false];
    const n = this.neighbors.filter((x) => x.isAlive()).length;
    this.pending = this.active ? stay[n] : born[n];
  }

  public act(): void {
    if (this.pending !== null) {
      this.active = this.pending;
      this.pending = null;
    }
  }
}
