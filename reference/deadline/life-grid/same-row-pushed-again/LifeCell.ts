import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  public neighbors: Cell[] = []; // public for debugging

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = this.alive === false;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const states = this.neighbors.map((n) => n.isAlive());
    const trues = states.filter((s) => s === true);
    if (trues.length === 3) {
      this.next = true;
    } else if (trues.length === 2) {
      this.next = this.alive;
    } else {
      this.next = false;
    }
  }

  act(): void {
    this.alive = this.next;
  }
}
