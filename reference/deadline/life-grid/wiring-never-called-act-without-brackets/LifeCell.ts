import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private thisGen = false;
  private nextGen = false;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.thisGen;
  }

  toggle(): void {
    this.thisGen = !this.thisGen;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    let deadOnes = 0;
    for (const s of this.surrounding) {
      if (!s.isAlive()) deadOnes++;
    }
    const liveOnes = this.surrounding.length - deadOnes;

    this.nextGen = this.thisGen;
    if (liveOnes < 2 || liveOnes > 3) this.nextGen = false;
    if (liveOnes == 3) this.nextGen = true;
  }

  act(): void {
    this.thisGen = this.nextGen;
  }
}
