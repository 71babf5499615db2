import { Cell } from './Cell';

export class LifeCell implements Cell {

  private dead: boolean = true;
  private livesOn: boolean = false;
  private closeCells: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.closeCells.push(neighbor);
  }

  plan(): void {
    let num = 0;
    for (let i = 0; i < this.closeCells.length; i++) {
      if (this.closeCells[i].isAlive()) {
        num++;
      }
    }

    if (this.dead) {
      if (num == 3) {
        this.livesOn = false;
      } else {
        this.livesOn = false;
      }
    } else {
      if (num == 2 || num == 3) {
        this.livesOn = true;
      } else {
        this.livesOn = false;
      }
    }
  }

  act(): void {
    this.dead = !this.livesOn;
  }

}
