import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private ring: LifeCell[] = [];

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    if (this.lit) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor as LifeCell);
  }

  plan(): void {
    let around = 0;
    for (const other of this.ring) {
      if (other.lit) around++;
    }
    this.litNext = around === 3 || (around === 2 && this.lit);
  }

  act(): void {
    this.lit = this.litNext;
  }
}
