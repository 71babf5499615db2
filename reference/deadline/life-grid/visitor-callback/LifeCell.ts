import type { Cell } from './Cell';

type State = 'alive' | 'dead';

/** A single square, which applies Conway's rules to itself. */
export class LifeCell implements Cell {
  private current: State = 'dead';
  private upcoming: State = 'dead';
  private readonly neighbors = new Array<Cell>();

  /** @returns whether the cell is alive */
  isAlive(): boolean {
    return this.current === 'alive';
  }

  /** Flips the state. */
  toggle(): void {
    this.current = this.isAlive() ? 'dead' : 'alive';
  }

  /** Kills the cell. */
  die(): void {
    this.current = 'dead';
  }

  /** @param neighbor a cell that touches this one */
  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  /** Works out the upcoming state. */
  plan(): void {
    const count = this.neighbors.filter((cell) => cell.isAlive()).length;
    const fewest = this.isAlive() ? 2 : 3;
    this.upcoming = count >= fewest && count <= 3 ? 'alive' : 'dead';
  }

  /** Moves to the upcoming state. */
  act(): void {
    this.current = this.upcoming;
  }
}
