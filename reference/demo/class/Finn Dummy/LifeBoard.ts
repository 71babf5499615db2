import { Cell } from "./Cell.js";

const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, 1, 1, 1, 0, -1, -1, -1];

export class LifeBoard {
  private board: Cell[][];
  private width: number;
  private height: number;

  constructor(wOrState: number | boolean[][], h?: number) {
    this.width = Array.isArray(wOrState) ? wOrState[0].length : wOrState;
    this.height = Array.isArray(wOrState) ? wOrState.length : (h as number);
    this.board = [];
    for (let r = 0; r < this.height; r++) {
      this.board[r] = [];
      for (let c = 0; c < this.width; c++) {
        this.board[r][c] = new Cell();
      }
    }
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        for (let d = 0; d < 8; d++) {
          this.board[r][c].setNeighbour(d, this.lookUp(r + DR[d], c + DC[d]));
        }
      }
    }
    if (Array.isArray(wOrState)) this.setState(wOrState);
  }

  private lookUp(r: number, c: number): Cell | null {
    if (r < 0 || r >= this.height) return null;
    if (c < 0 || c >= this.width) return null;
    return this.board[r][c] ?? null;
  }

  public nextGeneration() {
    this.board.forEach((row) => row.forEach((cell) => cell.prepare()));
    this.board.forEach((row) => row.forEach((cell) => cell.advance()));
  }

  public setState(newState: boolean[][]) {
    this.board.forEach((row, r) => row.forEach((cell, c) => cell.setCurrent(newState[r][c])));
  }

  public getState(currentState: boolean[][]) {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.board[r][c].getCurrent();
      }
    }
  }

  public toggleState(r: number, c: number) {
    this.board[r][c].setCurrent(!this.board[r][c].getCurrent());
  }
}
