import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLive = false;
  private liveNext = false;
  private friends: Cell[] = [];
  // getter
  isAlive(): boolean {
    return this.isLive;
  }
  // flip it
  toggle(): void {
    this.isLive = this.isLive ? false : true;
  }
  // kill the cell
  die(): void {
    this.isLive = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.friends.push(neighbor);
  }
  // work out what happens next
  plan(): void {
    let numAlive = 0;
    for (let i = 0; i < this.friends.length; i++) {
      numAlive += this.friends[i].isAlive() ? 1 : 0;
    }
    if (this.isLive) {
      this.liveNext = numAlive === 2 || numAlive === 3;
    } else {
      this.liveNext = numAlive === 3;
    }
  }
  // do the plan
  act(): void {
    this.isLive = this.liveNext;
  }
}
