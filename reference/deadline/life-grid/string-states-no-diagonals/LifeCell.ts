import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private mode: string = "dead";
  private nextMode: string = "dead";
  private beside: Cell[] = [];

  isAlive(): boolean {
    return this.mode === "alive";
  }

  toggle(): void {
    if (this.mode === "alive") {
      this.mode = "dead";
    } else {
      this.mode = "alive";
    }
  }

  die(): void {
    this.mode === "dead";
  }

  addNeighbor(neighbor: Cell): void {
    this.beside.push(neighbor);
  }

  plan(): void {
    const aliveOnes = this.beside.filter(function (b) {
      return b.isAlive();
    });
    if (aliveOnes.length === 3) {
      this.nextMode = "alive";
    } else if (aliveOnes.length === 2) {
      this.nextMode = this.mode;
    } else {
      this.nextMode = "dead";
    }
  }

  act(): void {
    this.mode = this.nextMode;
  }
}
