import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // [0] is now and [1] is next
  private states: boolean[] = [false, false];
  private border: Cell[] = [];

  isAlive(): boolean {
    return this.states[0];
  }

  toggle(): void {
    this.states[0] = !this.states[0];
  }

  die(): void {
    this.states = [false, false];
  }

  addNeighbor(neighbor: Cell): void {
    this.border.unshift(neighbor);
  }

  plan(): void {
    let pop = 0;
    for (const b of this.border) {
      pop = b.isAlive() ? pop + 1 : pop;
    }
    this.states[1] = this.states[0] ? pop >= 2 && pop < 3 : pop == 3;
  }

  act(): void {
    this.states[0] = this.states[1];
  }
}
