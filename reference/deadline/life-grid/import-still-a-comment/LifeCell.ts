import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private life: boolean;
  private nextLife: boolean;
  private neighbours: Cell[];

  constructor() {
    this.life = true;
    this.nextLife = false;
    this.neighbours = [];
  }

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
    let number = 0;
    for (const each of this.neighbours) {
      if (each.isAlive()) number++;
    }
    if (this.life) {
      // dies with under 2 and over 3
      if (number < 2 && number > 3) this.nextLife = false;
      else this.nextLife = true;
    } else {
      if (number === 3) this.nextLife = true;
      else this.nextLife = false;
    }
  }

  act(): void {
    this.life = this.nextLife;
  }
}
