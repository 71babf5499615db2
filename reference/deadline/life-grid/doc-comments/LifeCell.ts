import type { Cell } from './Cell';

/**
 * One cell in the Game of Life.
 */
export class LifeCell implements Cell {
  static readonly MIN_TO_SURVIVE = 2;
  static readonly MAX_TO_SURVIVE = 3;
  static readonly NEEDED_FOR_BIRTH = 3;

  private aliveNow = false;
  private aliveLater = false;
  private neighbors: Cell[] = [];

  /** @returns true if the cell is alive */
  isAlive(): boolean {
    return this.aliveNow;
  }

  /** Flips the cell. */
  toggle(): void {
    this.aliveNow = !this.aliveNow;
  }

  /** Kills the cell. */
  die(): void {
    this.aliveNow = false;
  }

  /** @param neighbor the cell to remember */
  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  /** Works out the next state. */
  plan(): void {
    const liveCount = this.countLiveNeighbors();
    if (this.aliveNow) {
      this.aliveLater =
        liveCount >= LifeCell.MIN_TO_SURVIVE &&
        liveCount < LifeCell.MAX_TO_SURVIVE;
    } else {
      this.aliveLater = liveCount === LifeCell.NEEDED_FOR_BIRTH;
    }
  }

  /** Moves to the next state. */
  act(): void {
    this.aliveNow = this.aliveLater;
  }

  /** @returns the number of live neighbors */
  private countLiveNeighbors(): number {
    let liveCount = 0;
    for (const neighbor of this.neighbors) {
      if ((neighbor as LifeCell).aliveNow) {
        liveCount++;
      }
    }
    return liveCount;
  }
}
