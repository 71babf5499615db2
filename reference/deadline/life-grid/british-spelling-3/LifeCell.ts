import type { Cell } from './Cell';

/**
 * A single square in Conway's Game of Life.
 */
export class LifeCell implements Cell {
  /** Whether the cell is presently alive. */
  private present = false;
  /** Whether it shall be alive in the following generation. */
  private following = false;
  /** The surrounding cells. */
  private neighbours: Cell[] = [];

  /** @returns true if alive */
  isAlive(): boolean {
    return this.present;
  }

  /** Reverses the state. */
  toggle(): void {
    this.present = !this.present;
  }

  /** Kills the cell. */
  die(): void {
    this.present = false;
  }

  /** @param neighbour the cell to be remembered */
  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  /** Applies the rules. */
  plan(): void {
    let living = 0;
    for (const neighbour of this.neighbours) {
      if (!neighbour.isAlive()) continue;
      living += 1;
    }
    const survives = this.present && (living === 2 || living === 3);
    const born = !this.present && living === 3;
    this.following = survives || born;
  }

  /** Moves on one generation. */
  act(): void {
    this.present = this.following;
  }
}
