import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false;
  public next: boolean = false;
  private neighbors: Cell[] = [];

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  setAlive(value: boolean): void {
    this.alive = value;
  }

  setNext(value: boolean): void {
    this.next = value;
  }

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.setAlive(!this.isAlive());
  }

  die(): void {
    this.setAlive(false);
  }

  addNeighbor(neighbor: Cell): void {
    this.getNeighbors().push(neighbor);
  }

  plan(): void {
    let num = 0;
    for (let n of this.getNeighbors()) {
      if (n.isAlive()) num++;
    }
    this.setNext(num == 3 || (num == 2 && this.isAlive()));
  }

  act(): void {
    this.setAlive(this.next);
  }
}
