import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private now = false;
  private later = false;
  private neighbourCells: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.now;
  }

  // stage 3
  toggle(): void {
    this.now = !this.now;
  }

  die(): void {
    this.later = false;
  }

  // stage 4
  addNeighbor(neighbor: Cell): void {
    this.neighbourCells.push(neighbor);
  }

  plan(): void {
    let aliveCount = 0;
    for (let index = 0; index < this.neighbourCells.length; index++) {
      if (this.neighbourCells[index].isAlive()) aliveCount++;
    }
    if (this.now && aliveCount <= 2) {
      this.later = false; // rule 1 underpopulation
    } else if (this.now && aliveCount > 3) {
      this.later = false; // rule 3 overpopulation
    } else if (!this.now && aliveCount === 3) {
      this.later = true; // rule 4 reproduction
    } else {
      this.later = this.now; // rule 2
    }
  }

  act(): void {
    this.now = this.later;
  }
}
