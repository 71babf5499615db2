import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private fate = false;
  private friends: Cell[] = [];

  isAlive(): boolean { return this.alive; }

  toggle(): void { this.alive = !this.alive; }

  // back to how it started
  die(): void {
    this.alive = false;
    this.fate = false;
    this.friends = [];
  }

  addNeighbor(neighbor: Cell): void { this.friends.push(neighbor); }

  plan(): void {
    const liveFriends: Cell[] = [];
    for (const f of this.friends) {
      if (f.isAlive()) { liveFriends.push(f); }
    }
    if (liveFriends.length < 2 || liveFriends.length > 3) { this.fate = false; }
    else if (liveFriends.length == 3) { this.fate = true; }
    else { this.fate = this.alive; }
  }

  act(): void { this.alive = this.fate; }
}
