import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean;
  private aliveAfter: boolean;
  public neighbors: Cell[];

  constructor() {
    this.alive = false;
    this.aliveAfter = false;
    this.neighbors = [];
  }

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    if (this.alive) {
      this.toggle();
    }
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (let index in this.neighbors) {
      if (this.neighbors[index].isAlive()) {
        count++;
      }
    }
    this.aliveAfter = false;
    if (this.alive && count == 2) {
      this.aliveAfter = true;
    }
    if (count == 3) {
      this.aliveAfter = true;
    }
  }

  act(): void {
    this.alive = this.aliveAfter;
  }
}
