import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLiving = false;
  private shouldFlip = false;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  die(): void {
    this.isLiving = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.friends.push(neighbor);
  }

  // works out if the cell has to change
  plan(): void {
    let aliveFriends = 0;
    for (const f of this.friends) {
      aliveFriends += Number(f.isAlive());
    }
    if (this.isLiving) {
      this.shouldFlip = aliveFriends < 2 && aliveFriends > 3;
    } else {
      this.shouldFlip = aliveFriends === 3;
    }
  }

  act(): void {
    if (this.shouldFlip) {
      this.toggle();
    }
    this.shouldFlip = false;
  }
}
