import type { Cell } from './Cell';

const FEWEST = 2;
const MOST = 4;
const TO_BE_BORN = 3;

export class LifeCell implements Cell {
  private alive = false;
  private aliveNextTurn = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    const living = this.neighbours.filter(function (neighbour) {
      return neighbour.isAlive();
    }).length;
    if (this.alive) {
      this.aliveNextTurn = living >= FEWEST && living <= MOST;
    } else {
      this.aliveNextTurn = living === TO_BE_BORN;
    }
  }

  act(): void {
    this.alive = this.aliveNextTurn;
  }
}
