import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living = false; // right now
  private livingLater = false; // next turn
  private around: Cell[] = []; // everybody touching me

  // just gives back the variable
  isAlive(): boolean {
    return this.living;
  }

  // like a light switch
  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.around.push(neighbor);
  }

  // this is the big one
  plan(): void {
    let friends = 0;
    for (let k = 0; k < this.around.length; k++) {
      if (this.around[k].isAlive()) friends = friends + 1;
    }
    this.livingLater = false;
    if (this.living) {
      // stays if it has 2 or 3
      if (friends === 2 || 3) {
        this.livingLater = true;
      }
    } else {
      // a baby cell!
      if (friends === 3) {
        this.livingLater = true;
      }
    }
  }

  act(): void {
    this.living = this.livingLater;
  }
}
