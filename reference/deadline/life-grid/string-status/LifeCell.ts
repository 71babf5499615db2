import type { Cell } from './Cell';

type Status = 'alive' | 'dead';

export class LifeCell implements Cell {
  private status: Status = 'dead';
  private upcoming: Status = 'dead';
  private friends: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.status === 'alive';
  }

  // stage 3
  toggle(): void {
    this.status = this.isAlive() ? 'dead' : 'alive';
  }

  die(): void {
    this.status =
  }

  // stage 4
  addNeighbor(neighbor: Cell): void {
    this.friends.push(neighbor);
  }

  plan(): void {
    // first see how many friends are alive
    let howMany = 0;
    for (const friend of this.friends) {
      if (friend.isAlive()) {
        howMany++;
      }
    }
    // then the rules
    if (this.status === 'alive') {
      this.upcoming = howMany === 2 || howMany === 3 ? 'alive' : 'dead';
    } else {
      this.upcoming = howMany === 2 || howMany === 3 ? 'alive' : 'dead';
    }
  }

  act(): void {
    this.status = this.upcoming;
  }
}
