import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // ===== FIELDS =====
  private states = { now: false, next: false };
  private neighborhood: Cell[] = [];

  // ===== STAGE 1 =====
  isAlive(): boolean {
    return this.states.now;
  }

  // ===== STAGE 3 =====
  toggle(): void {
    this.states.now = !this.states.now;
  }

  die(): void {
    this.states.now = false;
  }

  // ===== STAGE 4 =====
  addNeighbor(neighbor: Cell): void {
    this.neighborhood.push(neighbor);
  }

  plan(): void {
    const lit = this.neighborhood.map((n) => n.isAlive()).filter(Boolean).length;
    const allowed = this.states.now ? [2, 3] : [3];
    this.states.next = allowed.indexOf(lit) !== -1;
  }

  act(): void {
    this.states.now = this.states.next;
  }
}
