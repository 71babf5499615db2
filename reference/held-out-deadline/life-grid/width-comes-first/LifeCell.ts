import type { Cell } from './Cell';

/**
 * One cell in the game.
 */
export class LifeCell implements Cell {
  #alive = false;
  #next = false;
  #neighbors: Cell[] = [];

  /** @returns true if alive */
  isAlive(): boolean {
    return this.#alive;
  }

  /** Flips the cell. */
  toggle(): void {
    this.#alive = !this.#alive;
  }

  /** Kills the cell. */
  die(): void {
    this.#alive = false;
  }

  /** @param neighbor the cell to remember */
  addNeighbor(neighbor: Cell): void {
    this.#neighbors.push(neighbor);
  }

  /** Works out the next generation. */
  plan(): void {
    const population = this.#population();
    if (this.#alive) {
      this.#next = population === 2 || population === 3;
    } else {
      this.#next = population >= 3;
    }
  }

  /** Moves to the next generation. */
  act(): void {
    this.#alive = this.#next;
  }

  #population(): number {
    return this.#neighbors.filter((n) => n.isAlive()).length;
  }
}
