// [x] stage 1
// [x] stage 2
// [x] stage 3
// [x] stage 4
// [ ] stage 5 (ran out of time sorry)
import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private upcoming = false;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = this.alive === false;
  }

  die(): void {
    if (this.alive) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    let n = 0;
    for (const other of this.others) {
      if (other.isAlive()) n = n + 1;
    }
    const survives = this.alive && n == 3 || n == 2;
    const born = !this.alive && n == 3;
    this.upcoming = survives || born;
  }

  act(): void {
    this.alive = this.upcoming;
  }
}
