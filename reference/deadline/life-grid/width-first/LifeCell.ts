import type { Cell } from './Cell.ts';

export class LifeCell implements Cell {
  private state = { current: false, next: false };
  private touching: Cell[] = [];

  isAlive(): boolean {
    return this.state.current;
  }

  toggle(): void {
    this.state.current = !this.state.current;
  }

  die(): void {
    this.state.next = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    const amount = this.touching.map(t => t.isAlive()).filter(Boolean).length;
    const minimum = this.state.current ? 2 : 3;
    this.state.next = amount >= minimum && amount <= 3;
  }

  act(): void {
    this.state.current = this.state.next;
  }
}
