import type { Cell } from './Cell';

export class LifeCell implements Cell {

  // ---------- FIELDS ----------
  private currentState: boolean = false;
  private futureState: boolean = false;
  private neighborCells: LifeCell[] = [];

  // ---------- GETTERS ----------
  isAlive(): boolean {
    return this.currentState;
  }

  // ---------- SETTERS ----------
  toggle(): void {
    this.currentState = !this.currentState;
  }

  die(): void {
    this.currentState = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor as LifeCell);
  }

  // ---------- GAME ----------
  plan(): void {
    let numberAlive: number = 0;
    for (let index = 0; index < this.neighborCells.length; index++) {
      if (this.neighborCells[index].currentState === true) {
        numberAlive++;
      }
    }

    if (this.currentState === true) {
      this.futureState = numberAlive === 2 || numberAlive === 3;
    } else {
      this.futureState = numberAlive === 3;
    }
  }

  act(): void {
    this.currentState = this.futureState;
  }
}
