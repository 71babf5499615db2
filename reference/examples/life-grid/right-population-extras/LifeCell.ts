import { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private pending: boolean | null = null;
  private age = 0;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  getAge(): number {
    return this.age;
  }

  toggle(): void {
    this.alive = !this.alive;
    this.age = 0;
  }

  die(): void {
    this.alive = false;
    this.age = 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  countLiving(): number {
    let living = 0;
    for (const neighbor of this.neighbors) {
      if (neighbor.isAlive()) living++;
      if (living > 3) break; // too crowded already
    }
    return living;
  }

  plan(): void {
    const living = this.countLiving();
    this.pending = living === 2 ? this.alive : living === 3;
  }

  act(): void {
    if (this.pending === null) return;
    this.age = this.alive && this.pending ? this.age + 1 : 0;
    this.alive = this.pending;
    this.pending = null;
  }
}
