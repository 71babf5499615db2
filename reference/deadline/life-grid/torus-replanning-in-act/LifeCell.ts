import type { Cell } from './Cell';

/**
 * One square in the game.
 */
export class LifeCell implements Cell {
  private _alive = false;
  private _pending = false;
  private _neighbours: Cell[] = [];

  /** @returns true when alive */
  isAlive(): boolean {
    return this._alive;
  }

  /** Flips the state. */
  toggle(): void {
    this._alive = !this._alive;
  }

  /** Kills the cell. */
  die(): void {
    this._alive = false;
  }

  /** @param neighbor the cell to remember */
  addNeighbor(neighbor: Cell): void {
    this._neighbours.push(neighbor);
  }

  /** Applies Conway's rules. */
  plan(): void {
    const sum = this._neighbours.reduce((acc, n) => acc + Number(n.isAlive()), 0);
    this._pending = this._alive ? [2, 3].includes(sum) : sum === 3;
  }

  /** Commits the plan. */
  act(): void {
    this._alive = this._pending;
  }
}
