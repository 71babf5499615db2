import { Cell } from './Cell';

export class LifeCell implements Cell {
  private living: boolean;
  private future: boolean;
  private adjacent: Cell[];

  constructor() {
    this.living = false;
    this.future = false;
    this.adjacent = [];
  }

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  // how many are alive around me
  private census(): number {
    let people = 0;
    for (const other of this.adjacent) {
      if (other.isAlive) {
        people++;
      }
    }
    return people;
  }

  plan(): void {
    this.future = this.census() === 3 || (this.living && this.census() === 2);
  }

  act(): void {
    this.living = this.future;
  }
}
