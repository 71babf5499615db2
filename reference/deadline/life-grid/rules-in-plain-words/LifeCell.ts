import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private life = false;
  private nextLife = false;
  neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.life;
  }

  toggle(): void {
    this.life = !this.life;
  }

  die(): void {
    this.life = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    count the alive neighbours
    if alive and 2 or 3 then nextLife is true
    if dead and 3 then nextLife is true
    otherwise false
  }

  act(): void {
    this.life = this.nextLife;
  }
}
