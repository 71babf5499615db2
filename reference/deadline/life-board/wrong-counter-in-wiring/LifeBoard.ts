import { Cell } from './Cell';

export class LifeBoard {
  private gameBoard: Cell[][] = [];
  private totalRows: number;
  private totalColumns: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.totalRows = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.totalColumns = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.createAllCells();
    this.linkAllCells();
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private createAllCells(): void {
    for (let i = 0; i < this.totalRows; i++) {
      this.gameBoard.push([]);
      for (let j = 0; j < this.totalColumns; j++) {
        this.gameBoard[i].push(new Cell());
      }
    }
  }

  private linkAllCells(): void {
    for (let i = 0; i < this.totalRows; i++) {
      for (let j = 0; j < this.totalColumns; i++) {
        const centreCell = this.gameBoard[i][j];
        this.linkIfInside(centreCell, i - 1, j);
        this.linkIfInside(centreCell, i + 1, j);
        this.linkIfInside(centreCell, i, j - 1);
        this.linkIfInside(centreCell, i, j + 1);
        this.linkIfInside(centreCell, i - 1, j - 1);
        this.linkIfInside(centreCell, i - 1, j + 1);
        this.linkIfInside(centreCell, i + 1, j - 1);
        this.linkIfInside(centreCell, i + 1, j + 1);
      }
    }
  }

  private linkIfInside(centreCell: Cell, i: number, j: number): void {
    if (i < 0 || j < 0 || i === this.totalRows || j === this.totalColumns) {
      return;
    }
    centreCell.addAdjacent(this.gameBoard[i][j]);
  }

  private shouldLive(cell: Cell): boolean {
    const liveAdjacent = cell.numberOfLiveAdjacent();
    return liveAdjacent === 3 || (liveAdjacent === 2 && cell.getCurrent());
  }

  nextGeneration(): void {
    for (const cell of this.gameBoard.flat()) {
      cell.setNext(this.shouldLive(cell));
    }
    for (const cell of this.gameBoard.flat()) {
      cell.copyNextToCurrent();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.totalRows; i++) {
      for (let j = 0; j < this.totalColumns; j++) {
        this.gameBoard[i][j].setCurrent(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.totalRows; i++) {
      for (let j = 0; j < this.totalColumns; j++) {
        currentState[i][j] = this.gameBoard[i][j].getCurrent();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.gameBoard[r][c].setCurrent(!this.gameBoard[r][c].getCurrent());
  }
}
