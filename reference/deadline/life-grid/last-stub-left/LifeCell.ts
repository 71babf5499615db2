import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private aliveNow = false;
  private aliveLater = false;
  private neighborCells: Cell[] = [];

  isAlive(): boolean {
    return this.aliveNow;
  }

  toggle(): void {
    this.aliveNow = !this.aliveNow;
  }

  die(): void {
    this.aliveNow = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (let cell of this.neighborCells) {
      if (cell.isAlive()) {
        x++;
      }
    }
    if (this.aliveNow && (x == 2 || x == 3)) {
      this.aliveLater = true;
    } else if (!this.aliveNow && x > 3) {
      this.aliveLater = true;
    } else {
      this.aliveLater = false;
    }
  }

  act(): void {
    this.aliveNow = this.aliveLater;
  }
}
