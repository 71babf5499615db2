import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private fate = false;
  private neighbors: Cell[] = [];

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
    this.neighbors.push(neighbor);
  }

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  setFate(fate: boolean): void {
    this.fate = fate;
  }

  plan(): void {
    let x = 0;
    for (let n of this.neighbors) {
      if (n.isAlive()) x++;
    }
    this.setFate(x == 3 || (x == 2 && this.alive));
  }

  act(): void {
    this.alive = this.fate;
  }
}
