import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state: 'alive' | 'dead' = 'dead';
  private fate: 'alive' | 'dead' = 'dead';
  private tally = 0;
  private adjacent = new Array<Cell>();

  /** @returns true when alive */
  isAlive(): boolean {
    return this.state === 'alive';
  }

  /** Swaps the state. */
  toggle(): void {
    this.state = this.isAlive() ? 'dead' : 'alive';
  }

  /** Kills the cell. */
  die(): void {
    this.state = 'dead';
  }

  /** @param neighbor the cell to remember */
  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  /** Applies Conway's rules. */
  plan(): void {
    for (const cell of this.adjacent) {
      if (cell.isAlive()) this.tally += 1;
    }
    const survives = this.isAlive() && (this.tally === 2 || this.tally === 3);
    const born = !this.isAlive() && this.tally === 3;
    this.fate = survives || born ? 'alive' : 'dead';
  }

  /** Moves on and gets ready for the next round. */
  act(): void {
    this.state = this.fate;
    this.tally = 0;
  }
}
