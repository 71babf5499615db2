import type { Cell } from './Cell';

/*
 * Instead of remembering the next state I remember whether to flip.
 */
export class LifeCell implements Cell {
  private occupied = false;
  private shouldFlip = false;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.occupied;
  }

  toggle(): void {
    this.occupied = !this.occupied;
  }

  die(): void {
    this.occupied = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.unshift(neighbor);
  }

  plan(): void {
    let population = 0;
    for (let k = this.surrounding.length - 1; k >= 0; k--) {
      if (this.surrounding[k].isAlive()) population++;
    }
    const dying = this.occupied && population !== 2 && population !== 3;
    const hatching = !this.occupied && population === 3;
    if (dying || hatching) {
      this.shouldFlip = true;
    }
  }

  act(): void {
    if (this.shouldFlip) {
      this.toggle();
    }
  }
}
