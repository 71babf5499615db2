import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private life = false;
  private newLife = false;
    private neighbs: Cell[] = [];

  isAlive(): boolean {
      return this.life;
  }

  toggle(): void {
  this.life = !this.life;
  }

  die(): void {
    this.life = true;
  }

  addNeighbor(neighbor: Cell): void {
      this.neighbs.push(neighbor)
  }

  plan(): void {
    let amount = 0
    for (let x of this.neighbs) {
    if (x.isAlive()) {
        amount++
    }
    }
    if (this.life && (amount == 2 || amount == 3) {
        this.newLife = true
    }
      else if (!this.life && amount == 3) {
      this.newLife = true
    } else {
        this.newLife = false
      }
  }

  act(): void {
    this.life = this.newLife
  }
}
