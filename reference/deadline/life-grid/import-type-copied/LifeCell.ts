import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private nextGen = false;
  private nb: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    if (this.alive) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.nb.push(neighbor);
  }

  plan(): void {
    const aliveNb: Cell[] = [];
    for (const x of this.nb) {
      if (x.isAlive()) aliveNb.push(x);
    }
    if (this.alive) {
      this.nextGen = aliveNb.length == 2 || aliveNb.length == 3;
      return;
    }
    this.nextGen = this.nb.length == 3;
  }

  act(): void {
    this.alive = this.nextGen;
  }
}
