import type { Cell } from './Cell';

/**
 * A single cell.
 */
export class LifeCell implements Cell {
  private mAlive = false;
  private mPlanned = false;
  private mNeighbors: Cell[] = [];

  /** @returns true if alive */
  isAlive(): boolean {
    return this.mAlive;
  }

  /** Inverts the state. */
  toggle(): void {
    this.mAlive = !this.mAlive;
  }

  /** Kills the cell. */
  die(): void {
    this.mAlive = false;
  }

  /** @param neighbor the cell to add */
  addNeighbor(neighbor: Cell): void {
    this.mNeighbors.push(neighbor);
  }

  /** Applies the rules. */
  plan(): void {
    const { length } = this.mNeighbors.filter((n) => n.isAlive());
    this.mPlanned = length === 2 ? this.mAlive : length === 3;
  }

  /** Commits the plan. */
  act(): void {
    this.mAlive = this.mPlanned;
  }
}
