import { Cell } from './Cell';

export class LifeBoard {
  private cellArray: Cell[][] = [];
  private h: number;
  private w: number;

  // ----- setup -----
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(wOrS: number | boolean[][], h = 0) {
    this.h = typeof wOrS === 'number' ? h : wOrS.length;
    this.w = typeof wOrS === 'number' ? wOrS : wOrS[0].length;
    for (let i = 0; i < this.h; i++) {
      this.cellArray.push([]);
      for (let j = 0; j < this.w; j++) this.cellArray[i].push(new Cell());
    }
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++)
        for (let k = i - 1; k <= i + 1; k++)
          for (let l = j - 1; l <= j + 1; l++)
            if (k >= 0 && l >= 0 && k < this.h && l < this.w && (k != i || l != j))
              this.cellArray[i][j].storeNeighbour(this.cellArray[k][l]);
    if (typeof wOrS !== 'number') this.setState(wOrS);
  }

  // ----- playing -----
  nextGeneration(): void {
    const todo: Cell[] = [];
    for (let i = 1; i < this.h - 1; i++) {
      for (let j = 1; j < this.w - 1; j++) {
        todo.push(this.cellArray[i][j]);
      }
    }
    for (const cell of todo) cell.workOutNext();
    for (const cell of todo) cell.goToNext();
  }

  // ----- editing -----
  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        this.cellArray[i][j].setNow(newState[i][j]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        currentState[i][j] = this.cellArray[i][j].getNow();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cellArray[r][c].setNow(true);
  }
}
