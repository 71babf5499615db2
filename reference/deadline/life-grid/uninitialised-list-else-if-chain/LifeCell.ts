import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private aliveNow: boolean;
  private aliveNext: boolean;
  private neighborCells: Cell[];

  constructor() {
    this.aliveNow = false;
    this.aliveNext = false;
  }

  isAlive(): boolean {
    return this.aliveNow;
  }

  toggle(): void {
    this.aliveNow = !this.aliveNow;
  }

  die(): void {
    this.aliveNow = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor);
  }

  plan(): void {
    this.aliveNext = this.shouldLive(this.neighborCells.filter((cell) => cell.isAlive()).length);
  }

  private shouldLive(count: number): boolean {
    if (this.aliveNow) {
      return count === 2 || count === 3;
    }
    return count === 3;
  }

  act(): void {
    this.aliveNow = this.aliveNext;
  }
}
