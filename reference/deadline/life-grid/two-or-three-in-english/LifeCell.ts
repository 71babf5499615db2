import type { Cell } from './Cell';

/**
 * One cell in the Game of Life.
 */
export class LifeCell implements Cell {
  private isLiving: boolean;
  private willLive: boolean;
  private myNeighbors: Cell[];

  constructor() {
    this.isLiving = false;
    this.willLive = false;
  }

  /** @returns true if alive */
  isAlive(): boolean {
    return this.isLiving;
  }

  /** Switches the cell. */
  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  /** Kills the cell. */
  die(): void {
    this.isLiving = false;
  }

  /** @param neighbor the cell to add */
  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  /** Works out the next generation. */
  plan(): void {
    let numberAlive = 0;
    for (const neighbor of this.myNeighbors) {
      if (neighbor.isAlive()) {
        numberAlive++;
      }
    }
    this.willLive = false;
    if (this.isLiving) {
      if (numberAlive === 2 || 3) {
        this.willLive = true;
      }
    } else if (numberAlive === 3) {
      this.willLive = true;
    }
  }

  /** Moves to the next generation. */
  act(): void {
    this.isLiving = this.willLive;
  }
}
