import type { Cell } from './Cell';

// Idea: remember whether the cell has to change, then act() can reuse toggle().
export class LifeCell implements Cell {
  private lit = false;
  private mustChange = false;
  private circle: Cell[] = [];

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    this.lit = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.circle.push(neighbor);
  }

  plan(): void {
    let lights = 0;
    for (const member of this.circle) if (member.isAlive()) lights++;

    const goesOut = this.lit && lights !== 2 && lights !== 3;
    const comesOn = !this.lit && lights === 3;
    if (goesOut || comesOn) {
      this.mustChange = !this.mustChange;
    }
  }

  act(): void {
    if (this.mustChange) this.toggle();
    this.mustChange = false;
  }
}
