import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLiving = false;
  private willLive = false;
  private neighborCells: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  die(): void {
<<<<<<< HEAD
    this.isLiving = false;
=======
    if (this.isLiving) this.isLiving = false;
>>>>>>> 4be19c2 (stage 3 from lab pc)
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor);
  }

  plan(): void {
    const states = this.neighborCells.map((c) => c.isAlive());
    const amount = states.filter(Boolean).length;
    const allowed = this.isLiving ? [2, 3] : [3];
    this.willLive = allowed.includes(amount);
  }

  act(): void {
    this.isLiving = this.willLive;
  }
}
