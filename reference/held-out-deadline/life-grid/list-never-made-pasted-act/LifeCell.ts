// Intro to Programming - Assignment 4
// LifeCell
import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private currentState: boolean;
  private nextState: boolean;
  private neighborCells: Cell[];

  constructor() {
    this.currentState = false;
    this.nextState = false;
  }

  isAlive(): boolean {
    return this.currentState;
  }

  toggle(): void {
    this.currentState = !this.currentState;
  }

  die(): void {
    this.currentState = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor);
  }

  countLiveNeighbors(): number {
    let answer = 0;
    for (let k = this.neighborCells.length - 1; k >= 0; k--) {
      if (this.neighborCells[k].isAlive()) answer++;
    }
    return answer;
  }

  plan(): void {
    if (this.countLiveNeighbors() === 3) {
      this.nextState = true;
    } else if (this.countLiveNeighbors() === 2 && this.isAlive()) {
      this.nextState = true;
    } else {
      this.nextState = false;
    }
  }

  act(): void {
    this.currentState = this.nextState;
  }
}
