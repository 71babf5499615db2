import { Cell } from './Cell';

export class LifeBoard {
  private cells: Array<Array<Cell>> = [];
  private generation = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.createCells(widthOrState, h);
    } else {
      this.createCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
    this.connectCells();
  }

  private createCells(w: number, h: number): void {
    while (this.cells.length < h) {
      this.cells.push(new Array(w).fill(null).map(() => new Cell()));
    }
  }

  private connectCells(): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[i].length; j++) {
        for (const row of [this.cells[i - 1], this.cells[i], this.cells[i + 1]]) {
          if (row === undefined) continue;
          for (const other of [row[j - 1], row[j], row[j + 1]]) {
            if (other !== undefined && other !== this.cells[i][j]) {
              this.cells[i][j].addToNeighbourhood(other);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.cells.forEach((row) => row.forEach((cell) => cell.prepareGeneration()));
    this.cells.forEach((row) => row.forEach((cell) => cell.finishGeneration()));
    this.generation++;
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[0].length; j++) {
        this.cells[i][j].setOccupied(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[0].length; i++) {
        currentState[i][j] = this.cells[i][j].isOccupied();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].setOccupied(!this.cells[r][c].isOccupied());
  }

  toString(): string {
    return `Generation ${this.generation}\n` + this.cells.map((row) => row.join('')).join('\n');
  }
}
