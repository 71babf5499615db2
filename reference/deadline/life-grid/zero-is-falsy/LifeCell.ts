import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private states: [boolean, boolean] = [false, false]; // [now, next]
  private touching: Cell[] = [];

  isAlive(): boolean {
    return this.states[0];
  }

  toggle(): void {
    this.states[0] = !this.states[0];
  }

  die(): void {
    this.states[0] = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    const bits: number[] = this.touching.map(t => (t.isAlive() ? 1 : 0));
    const total = bits.reduce((a, b) => a + b);
    this.states[1] = total === 3 || (total === 2 && this.states[0]);
  }

  act(): void {
    this.states[0] = this.states[1];
  }
}
