import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private awake = false;
  private awakeTomorrow = false;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.awake;
  }

  toggle(): void {
    this.awake = !this.awake;
  }

  kill(): void {
    this.awake = false;
  }

  addNeighbor(friend: Cell): void {
    this.friends.unshift(friend);
  }

  plan(): void {
    let party = 0;
    for (const friend of this.friends) {
      party += friend.isAlive() ? 1 : 0;
    }
    const minimum = this.awake ? 2 : 3;
    this.awakeTomorrow = party >= minimum && party <= 3;
  }

  act(): void {
    this.awake = this.awakeTomorrow;
  }
}
