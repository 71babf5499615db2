import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private numRows: number;
  private numCols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.numRows = h;
      this.numCols = widthOrState;
      for (let i = 0; i < this.numRows; i++) {
        this.cells[i] = [];
        for (let j = 0; j < this.numCols; j++) {
          this.cells[i][j] = new Cell();
        }
      }
      for (let i = 0; i < this.numRows; i++) {
        for (let j = 0; j < this.numCols; j++) {
          const list: Cell[] = [];
          for (let a = i - 1; a < i + 2; a++) {
            for (let b = j - 1; b < j + 2; b++) {
              if (this.onBoard(a, b) && (a != i || b != j)) list.push(this.cells[a][b]);
            }
          }
          this.cells[i][j].setNeighbors(list);
        }
      }
    } else {
      this.numRows = widthOrState.length;
      this.numCols = widthOrState[0].length;
      for (let i = 0; i < this.numRows; i++) {
        this.cells[i] = [];
        for (let j = 0; j < this.numCols; j++) {
          this.cells[i][j] = new Cell();
          this.cells[i][j].setCurrent(widthOrState[i][j]);
        }
      }
      for (let i = 0; i < this.numRows; i++) {
        for (let j = 0; j < this.numCols; j++) {
          const list: Cell[] = [];
          for (let a = i - 1; a < i + 2; a++) {
            for (let b = j - 1; b < j + 2; b++) {
              if (this.onBoard(a, b) && (a != i || b != j)) list.push(this.cells[a][b]);
            }
          }
          this.cells[i][j].setNeighbors(list);
        }
      }
    }
  }

  private onBoard(a: number, b: number): boolean {
    return a > 0 && a < this.numRows && b > 0 && b < this.numCols;
  }

  nextGeneration(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        const cell = this.cells[i][j];
        let count = 0;
        for (const n of cell.getNeighbors()) {
          if (n.getCurrent()) count++;
        }
        if (count == 3 || (count == 2 && cell.getCurrent())) {
          cell.setNext(true);
        } else {
          cell.setNext(false);
        }
      }
    }
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.cells[i][j].swap();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.cells[i][j].setCurrent(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        currentState[i][j] = this.cells[i][j].getCurrent();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].setCurrent(!this.cells[r][c].getCurrent());
  }
}
