import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false;
  private occupiedNext = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.occupied;
  }

  toggle(): void {
    this.occupied = !this.occupied;
  }

  die(): void {
    this.occupied = false;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  private liveNeighbours(): number {
    let n = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive()) {
        n += 1;
      }
    return n;
  }

  plan(): void {
    const n = this.liveNeighbours();
    if (this.occupied) {
      this.occupiedNext = n >= 2 && n <= 4;
    } else {
      this.occupiedNext = n === 3;
    }
  }

  act(): void {
    this.occupied = this.occupiedNext;
  }
}
