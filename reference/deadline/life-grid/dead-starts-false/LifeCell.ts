import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private dead: boolean = false;
  private doomed: boolean = true;
  private contacts: Cell[] = [];

  isAlive(): boolean {
    if (this.dead) {
      return false;
    } else {
      return true;
    }
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    let notDead = 0;
    for (let k = 0; k < this.contacts.length; k += 1) {
      if (this.contacts[k].isAlive()) {
        notDead += 1;
      }
    }
    if (notDead === 3) {
      this.doomed = false;
    } else if (notDead === 2 && !this.dead) {
      this.doomed = false;
    } else {
      this.doomed = true;
    }
  }

  act(): void {
    this.dead = this.doomed;
  }
}
