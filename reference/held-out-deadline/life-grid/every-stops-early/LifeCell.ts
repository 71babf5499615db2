import type { Cell } from './Cell';

/** A cell remembers whether it has to change, not what it changes to. */
export class LifeCell implements Cell {
  private alive = false;
  private shouldChange = false;
  private readonly neighbors = new Set<Cell>();

  /** @returns true when alive */
  isAlive(): boolean {
    return this.alive;
  }

  /** Flip the cell. */
  toggle(): void {
    this.alive = !this.alive;
  }

  /** Kill the cell. */
  die(): void {
    if (this.alive) {
      this.toggle();
    }
  }

  /** @param neighbor a cell next to this one */
  addNeighbor(neighbor: Cell): void {
    this.neighbors.add(neighbor);
  }

  /** Work out whether to change. */
  plan(): void {
    const population = [...this.neighbors].filter((n) => n.isAlive()).length;
    const dies = this.alive && (population < 2 || population > 3);
    const born = !this.alive && population === 3;
    this.shouldChange = dies || born;
  }

  /** Change if we planned to. */
  act(): void {
    if (this.shouldChange) {
      this.toggle();
    }
    this.shouldChange = false;
  }
}
