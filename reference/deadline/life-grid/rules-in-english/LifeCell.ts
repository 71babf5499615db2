import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lives = false;
  private livesAfter = false;
  private beside: Cell[] = [];

  isAlive(): boolean {
    return this.lives;
  }

  toggle(): void {
    this.lives = !this.lives;
  }

  die(): void {
    this.lives = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.beside[this.beside.length] = neighbor;
  }

  plan(): void {
    go through beside and count the alive ones
    if alive and 2 or 3 then livesAfter is true
    if dead and 3 then livesAfter is true
    otherwise false
  }

  act(): void {
    this.lives = this.livesAfter;
  }
}
