// TODO
// [x] isAlive
// [x] toggle
// [ ] die
// [x] plan / act
import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private filled = false;
  private fillNext = false;
  private touching: Cell[] = [];

  isAlive(): boolean {
    return this.filled;
  }

  toggle(): void {
    this.filled = !this.filled;
  }

  die(): void {

  }

  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    let hits = 0;
    for (const t of this.touching) {
      if (t.isAlive) {
        hits++;
      }
    }
    // console.log(hits);
    const stays = this.filled && (hits == 2 || hits == 3);
    const born = !this.filled && hits == 3;
    this.fillNext = stays || born;
  }

  act(): void {
    this.filled = this.fillNext;
  }
}
