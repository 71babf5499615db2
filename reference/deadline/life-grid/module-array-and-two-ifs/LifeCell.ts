import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false;
  private aliveNextTurn: boolean = false;
  public neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    if (this.isAlive()) {
      this.alive = false;
    }
    if (!this.isAlive()) {
      this.alive = true;
    }
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (let index in this.neighbors) {
      if (this.neighbors[index].isAlive()) {
        counter += 1;
      }
    }
    if (counter < 2 || counter > 3) {
      this.aliveNextTurn = false;
    } else if (counter == 3) {
      this.aliveNextTurn = true;
    } else {
      this.aliveNextTurn = this.alive;
    }
  }

  act(): void {
    this.alive = this.aliveNextTurn;
  }
}
