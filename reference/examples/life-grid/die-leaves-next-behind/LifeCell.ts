import { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
    this.next = this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const count = this.neighbors.filter((n) => n.isAlive()).length;
    if (count !== 2) this.next = count === 3;
  }

  act(): void {
    this.alive = this.next;
  }
}
