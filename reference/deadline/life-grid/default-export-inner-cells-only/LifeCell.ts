import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private life = false;
  private nextLife = false;
  private touching: Cell[] = [];

  isAlive(): boolean {
    return this.life;
  }

  toggle(): void {
    this.life = !this.life;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    let score = 0;
    this.touching.forEach((t) => (score += t.isAlive() ? 1 : 0));
    this.nextLife = false;
    if (score === 3) this.nextLife = true;
    if (score === 2 && this.life) this.nextLife = true;
  }

  act(): void {
    this.life = this.nextLife;
  }
}
