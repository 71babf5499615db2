import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLiving: boolean = false;
  private willBeLiving: boolean = false;
  private adjacentCells: Cell[] = [];

  // Getter for the state.
  isAlive(): boolean {
    return this.isLiving;
  }

  // Toggles the state.
  toggle(): void {
    this.isLiving = true;
  }

  // Sets the state to dead.
  die(): void {
    this.isLiving = false;
  }

  // Stores a neighbor.
  addNeighbor(neighbor: Cell): void {
    this.adjacentCells.push(neighbor);
  }

  // Calculates the next state.
  plan(): void {
    const livingCount = 0;
    for (const adjacent of this.adjacentCells) {
      if (adjacent.isAlive()) {
        livingCount++;
      }
    }
    this.willBeLiving = this.applyRules(livingCount);
  }

  // Applies the next state.
  act(): void {
    this.isLiving = this.willBeLiving;
  }

  private applyRules(livingCount: number): boolean {
    if (this.isLiving) {
      return livingCount === 2 || livingCount === 3;
    }
    return livingCount === 3;
  }
}
