import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false;
  private activeNext = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.active;
    // console.log("toggled", this.active);
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    if (!this.neighbors.includes(neighbor)) {
      this.neighbors.push(neighbor);
    }
  }

  plan(): void {
    const dead = this.neighbors.filter(n => !n.isAlive()).length;
    const notDead = this.neighbors.length - dead;
    // console.log(dead, notDead);
    this.activeNext = notDead == 3 || (this.active && notDead == 2);
  }

  act(): void {
    this.active = this.activeNext;
  }
}
