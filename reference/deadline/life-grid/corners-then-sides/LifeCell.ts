import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private status = false;
  private newStatus = false;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status != this.status;
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.friends.push(neighbor);
  }

  plan(): void {
    var aliveFriends = 0;
    for (var f of this.friends) {
      if (f.isAlive() === true) aliveFriends++;
    }
    if (aliveFriends === 3) this.newStatus = true;
    else if (aliveFriends === 2) this.newStatus = this.status;
    else this.newStatus = false;
  }

  act(): void {
    this.status = this.newStatus;
  }
}
