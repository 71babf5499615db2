import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false;
  private next: boolean = false;
  private neighborList: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = this.alive ? false : true;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborList.push(neighbor);
  }

  plan(): void {
    // TODO
  }

  act(): void {
    // TODO
  }
}
