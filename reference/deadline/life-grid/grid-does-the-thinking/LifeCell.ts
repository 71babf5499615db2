import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false;
  private next: boolean = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  setNext(value: boolean): void {
    this.next = value;
  }

  plan(): void {
    const amount = this.neighbors.filter((n) => n.isAlive()).length;
    this.setNext(amount == 3 || (this.alive && amount == 2));
  }

  act(): void {
    this.alive = this.next;
  }
}
