import { Cell } from './Cell';

export class LifeBoard {
  private columns: Cell[][] = []; // columns[x][y]
  private xSize: number;
  private ySize: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    const start = typeof ws === 'number' ? null : ws;
    this.xSize = typeof ws === 'number' ? ws : ws[0].length;
    this.ySize = start ? start.length : h;

    for (let x = 0; x < this.xSize; x++) {
      this.columns[x] = [];
      for (let y = 0; y < this.ySize; y++) {
        this.columns[x][y] = new Cell(start ? start[y][x] : false);
      }
    }
    for (let x = 0; x < this.xSize; x++) {
      for (let y = 0; y < this.ySize; y++) {
        for (let dx = -1; dx < 2; dx++) {
          for (let dy = -1; dy < 2; dy++) {
            const col = this.columns[x + dx];
            if ((dx || dy) && col && col[y + dy]) this.columns[x][y].addNbr(col[y + dy]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const col of this.columns) {
      for (const cell of col) cell.computNext();
    }
    for (const col of this.columns) {
      for (const cell of col) cell.update();
    }
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.xSize; x++) {
      for (let y = 0; y < this.ySize; y++) {
        this.columns[x][y].setStatus(newState[x][y]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.xSize; x++) {
      for (let y = 0; y < this.ySize; y++) {
        currentState[y][x] = this.columns[x][y].getStatus();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.columns[c][r];
    cell.setStatus(!cell.getStatus());
  }
}
