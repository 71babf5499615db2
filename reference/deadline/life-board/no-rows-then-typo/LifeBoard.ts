import { Cell } from './Cell';

export class LifeBoard {
  private cellGrid: Cell[][] = [];
  private size: { rows: number; columns: number };

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.size =
      typeof widthOrState === 'number'
        ? { rows: h, columns: widthOrState }
        : { rows: widthOrState.length, columns: widthOrState[0].length };
    this.createCells();
    this.hookUpCells();
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private createCells(): void {
    this.cellGrid = new Array(this.size.rows);
    for (let row = 0; row < this.size.rows; row++) {
      for (let column = 0; column < this.size.columns; column++) {
        this.cellGrid[row][column] = new Cell();
      }
    }
  }

  private hookUpCells(): void {
    this.visit((row, column) => {
      for (let up = -1; up <= 1; up++) {
        for (let side = -1; side <= 1; side++) {
          const rowOk = row + up >= 0 && row + up < this.size.rows;
          const columnOk = column + side >= 0 && column + side < this.size.columns;
          const isSelf = up === 0 && side === 0;
          if (rowOk && columnOk && !isSelf) {
            this.cellGrid[row][column].addBorderCell(this.cellGrid[row + up][column + side]);
          }
        }
      }
    });
  }

  private visit(action: (row: number, column: number) => void): void {
    for (let row = 0; row < this.size.rows; row++) {
      for (let column = 0; column < this.size.columns; column++) {
        action(row, column);
      }
    }
  }

  nextGeneration(): void {
    this.visit((row, column) => this.cellGrid[row][column].calcuateNext());
    this.visit((row, column) => this.cellGrid[row][column].applyNext());
  }

  setState(newState: boolean[][]): void {
    this.visit((row, column) => this.cellGrid[row][column].setLiving(newState[row][column]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((row, column) => {
      currentState[row][column] = this.cellGrid[row][column].getLiving();
    });
  }

  toggleState(r: number, c: number): void {
    const chosen = this.cellGrid[r][c];
    chosen.setLiving(!chosen.getLiving());
  }
}
