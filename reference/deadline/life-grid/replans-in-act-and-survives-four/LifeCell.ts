import type { Cell } from './Cell';

const ENOUGH = 2;
const BIRTH = 3;
const TOO_MANY = 4;

export class LifeCell implements Cell {
  private alive = false;
  private aliveNextTurn = false;
  private neighborList: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborList.push(neighbor);
  }

  plan(): void {
    let liveNeighbors = 0;
    for (const neighbor of this.neighborList) {
      if (neighbor.isAlive()) liveNeighbors++;
    }

    if (!this.alive) {
      this.aliveNextTurn = liveNeighbors === BIRTH;
    } else if (liveNeighbors < ENOUGH) {
      this.aliveNextTurn = false; // lonely
    } else if (liveNeighbors > TOO_MANY) {
      this.aliveNextTurn = false; // crowded
    } else {
      this.aliveNextTurn = true;
    }
  }

  act(): void {
    this.alive = this.aliveNextTurn;
  }
}
