import { Cell } from './Cell';

export class LifeBoard {
  private world: Cell[][] = [];
  private height = 0;
  private width = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
      this.createWorld();
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
      this.createWorld();
      this.setState(widthOrState);
    }
  }

  createWorld(): void {
    for (let y = 0; y < this.height; y++) {
      this.world.push([]);
      for (let x = 0; x < this.width; x++) {
        this.world[y].push(new Cell());
      }
    }
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const touching: Cell[] = [];
        if (y != 0) touching.push(this.world[y - 1][x]);
        if (y != this.height - 1) touching.push(this.world[y + 1][x]);
        if (x != 0) touching.push(this.world[y][x - 1]);
        if (x != this.width - 1) touching.push(this.world[y][x + 1]);
        this.world[y][x].setNeighbors(touching);
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.world) {
      for (const cell of row) {
        let aliveCount = 0;
        for (const n of cell.getNeighbors()) {
          if (n.getCurrentState()) aliveCount++;
        }
        if (cell.getCurrentState()) {
          cell.setNextState(aliveCount === 2 || aliveCount === 3);
        } else {
          cell.setNextState(aliveCount === 3);
        }
      }
    }
    for (const row of this.world) {
      for (const cell of row) {
        cell.setCurrentState(cell.getNextState());
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        this.world[y][x].setCurrentState(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        currentState[y][x] = this.world[y][x].getCurrentState();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
