import type { Cell } from './Cell';

// entry n says what happens with n live neighbours
const IF_ALIVE = [false, false, true, true, false, false, false, false, false];
const IF_DEAD = [false, false, true, false, false, false, false, false, false];

export class LifeCell implements Cell {
  private s0 = false;
  private s1 = false;
  private N: Cell[] = [];

  isAlive(): boolean {
    return this.s0;
  }

  toggle(): void {
    this.s0 = !this.s0;
  }

  die(): void {
    this.s0 = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.N.push(neighbor);
  }

  plan(): void {
    let n = 0;
    for (const x of this.N) if (x.isAlive()) n++;
    this.s1 = this.s0 ? IF_ALIVE[n] : IF_DEAD[n];
  }

  act(): void {
    this.s0 = this.s1;
  }
}
