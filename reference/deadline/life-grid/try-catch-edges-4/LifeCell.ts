import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private life = false;
  private newLife = false;
  private buddies: Cell[] = [];

  isAlive(): boolean {
    return this.life;
  }

  toggle(): void {
    if (this.life == false) {
      this.life = true;
    }
    if (this.life == true) {
      this.life = false;
    }
  }

  die(): void {
    this.life = false;
  }

  addNeighbor(neighbor: Cell): void {
    // console.log("adding", neighbor);
    this.buddies.push(neighbor);
  }

  plan(): void {
    let amount = 0;
    for (let b = 0; b < this.buddies.length; b++) {
      // console.log(b);
      if (this.buddies[b].isAlive()) amount++;
    }
    if (amount <= 1) this.newLife = false;
    if (amount == 2) this.newLife = this.life;
    if (amount == 3) this.newLife = true;
    if (amount >= 4) this.newLife = false;
  }

  act(): void {
    this.life = this.newLife;
  }
}
