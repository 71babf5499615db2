import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // ---------- fields ----------
  private thisGen = false;
  private nextGen = false;
  private adjacent: Cell[] = [];

  // ---------- getters ----------
  isAlive(): boolean {
    return this.thisGen;
  }

  private get liveAdjacent(): number {
    return this.adjacent.filter((a) => a.isAlive()).length;
  }

  // ---------- editing ----------
  toggle(): void {
    this.thisGen = !this.thisGen;
  }

  kill(): void {
    this.thisGen = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  // ---------- game ----------
  plan(): void {
    const minimum = this.thisGen ? 2 : 3;
    this.nextGen = this.liveAdjacent >= minimum && this.liveAdjacent <= 3;
  }

  act(): void {
    this.thisGen = this.nextGen;
  }
}
