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

  plan(): void {
    const nearby = this.livingNeighbours();

    // Too few.
    if (nearby < 2) {
      this.occupiedNext = false;
      return;
    }

    // Too many.
    if (nearby > 3) {
      this.die();
      this.occupiedNext = false;
      return;
    }

    this.occupiedNext = this.occupied || nearby === 3;
  }

  act(): void {
    this.occupied = this.occupiedNext;
  }

  private livingNeighbours(): number {
    let living = 0;
    for (const neighbour of this.neighbours) {
      if (!neighbour.isAlive()) continue;
      living++;
    }
    return living;
  }
}
