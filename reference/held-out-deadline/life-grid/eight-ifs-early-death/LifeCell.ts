import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean;
  private plannedAlive: boolean;
  private myNeighbors: Cell[];

  constructor() {
    this.alive = false;
    this.plannedAlive = false;
    this.myNeighbors = [];
  }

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
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let aliveCount = 0;
    for (const myNeighbor of this.myNeighbors) {
      if (myNeighbor.isAlive()) {
        aliveCount++;
      }
    }
    if (aliveCount < 2 || aliveCount > 3) {
      // under or over population
      this.die();
      this.plannedAlive = false;
    } else if (aliveCount === 3) {
      this.plannedAlive = true;
    } else {
      this.plannedAlive = this.alive;
    }
  }

  act(): void {
    this.alive = this.plannedAlive;
  }
}
