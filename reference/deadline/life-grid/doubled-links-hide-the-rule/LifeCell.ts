import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private me = false; // am i alive
  private later = false; // will i be
  private friends: Cell[] = [];

  isAlive(): boolean { return this.me; }

  toggle(): void { this.me = !this.me; }

  die(): void { this.me = false; } // rip

  addNeighbor(neighbor: Cell): void { this.friends.push(neighbor); }

  plan(): void {
    const happy = this.friends.filter(f => f.isAlive()).length;
    if (this.me && happy < 2) {
      this.later = false; // lonely
    } else if (this.me && happy > 4) {
      this.later = false; // too crowded
    } else if (!this.me && happy === 3) {
      this.later = true; // baby
    } else {
      this.later = this.me;
    }
  }

  act(): void { this.me = this.later; }
}
