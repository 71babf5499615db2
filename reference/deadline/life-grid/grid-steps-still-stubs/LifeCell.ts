import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private thisTurn = false;
  private nextTurn = false;
  private neighbors: Set<Cell> = new Set();

  isAlive(): boolean {
    return this.thisTurn;
  }

  toggle(): void {
    this.nextTurn = !this.thisTurn;
  }

  die(): void {
    this.thisTurn = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.add(neighbor);
  }

  plan(): void {
    let c = 0;
    this.neighbors.forEach((n) => { if (n.isAlive()) c++; });
    this.nextTurn = c === 3 || (c === 2 && this.thisTurn);
  }

  act(): void {
    this.thisTurn = this.nextTurn;
  }
}
