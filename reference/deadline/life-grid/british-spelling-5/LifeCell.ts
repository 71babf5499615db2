import type { Cell } from './Cell';

/**
 * One square on the board.
 */
export class LifeCell implements Cell {
  private isLiving: boolean = false;
  private willLive: boolean = false;
  private neighbours: Cell[] = [];

  /** @returns whether the cell is alive */
  isAlive(): boolean {
    return this.isLiving;
  }

  /** Swaps alive and dead. */
  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  /** Kills the cell. */
  die(): void {
    this.isLiving === false;
  }

  /** @param neighbor the cell to remember */
  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  /** Works out the next generation. */
  plan(): void {
    const living = this.countLivingNeighbours();
    const survives = this.isLiving && living >= 2 && living <= 3;
    const isBorn = !this.isLiving && living === 3;
    this.willLive = survives || isBorn;
  }

  /** Moves to the next generation. */
  act(): void {
    this.isLiving = this.willLive;
  }

  private countLivingNeighbours(): number {
    return this.neighbours.filter((neighbour) => neighbour.isAlive()).length;
  }
}
