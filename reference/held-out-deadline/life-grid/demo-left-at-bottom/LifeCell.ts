import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state1 = false; // now
  private state2 = false; // next
  private cells: Cell[] = [];

  isAlive(): boolean {
    return this.state1;
  }

  toggle(): void {
    this.state2 = !this.state1;
  }

  die(): void {
    this.state1 = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.cells.push(neighbor);
  }

  plan(): void {
    let dead = 0;
    for (const c of this.cells) {
      if (!c.isAlive()) dead++;
    }
    const alive = this.cells.length - dead;
    this.state2 = alive === 3 || (alive === 2 && this.state1);
  }

  act(): void {
    this.state1 = this.state2;
  }
}
