import type { Cell } from './Cell';

// we just did linked lists in the other course so I used one
class Link {
  constructor(private item: Cell, private rest: Link | null) {}
  getItem(): Cell { return this.item; }
  getRest(): Link | null { return this.rest; }
}

export class LifeCell implements Cell {
  private head: Link | null = null;
  private alive = false;
  private decided = false;

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.head = new Link(neighbor, this.head);
  }

  plan(): void {
    let sum = 0;
    let cur = this.head;
    while (cur !== null && cur.getRest() !== null) {
      if (cur.getItem().isAlive()) sum++;
      cur = cur.getRest();
    }
    this.decided = this.alive ? sum === 2 || sum === 3 : sum === 3;
  }

  act(): void {
    this.alive = this.decided;
  }
}
