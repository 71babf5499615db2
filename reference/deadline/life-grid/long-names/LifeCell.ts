import type { Cell } from './Cell';

const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 3;
const NEEDED_FOR_BIRTH = 3;

export default class LifeCell implements Cell {
  private currentlyAlive = false;
  private aliveNextTurn = false;
  private neighborCells: Cell[] = [];

  isAlive(): boolean {
    return this.currentlyAlive;
  }

  toggle(): void {
    this.currentlyAlive = !this.currentlyAlive;
  }

  die(): void {
    this.currentlyAlive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor);
  }

  private countLivingNeighbors(): number {
    return this.neighborCells.filter((cell) => cell.isAlive()).length;
  }

  plan(): void {
    const livingNeighbors = this.countLivingNeighbors();
    if (!this.currentlyAlive) {
      this.aliveNextTurn = livingNeighbors === NEEDED_FOR_BIRTH;
      return;
    }
    this.aliveNextTurn = livingNeighbors >= MIN_TO_SURVIVE && livingNeighbors <= MAX_TO_SURVIVE;
  }

  act(): void {
    this.currentlyAlive = this.aliveNextTurn;
  }
}
