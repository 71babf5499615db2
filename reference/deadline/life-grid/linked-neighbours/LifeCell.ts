import type { Cell } from './Cell';

// practising linked lists from lecture 9
type Link = { cell: Cell; rest: Link | null };

export class LifeCell implements Cell {
  private head: Link | null = null;
  private value = false;
  private pending = false;

  isAlive(): boolean {
    return this.value;
  }

  toggle(): void {
    this.value = !this.value;
  }

  die(): void {
    // TODO
  }

  addNeighbor(neighbor: Cell): void {
    this.head = { cell: neighbor, rest: this.head };
  }

  private countFrom(link: Link | null): number {
    if (link === null) {
      return 0;
    }
    if (link.cell.isAlive()) {
      return 1 + this.countFrom(link.rest);
    }
    return 0;
  }

  plan(): void {
    const live = this.countFrom(this.head);
    this.pending = live === 3 || (this.value && live === 2);
  }

  act(): void {
    this.value = this.pending;
  }
}
