import { Cell, Dir } from "./Cell";

export class LifeBoard {
  private board: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: any, y?: any) {
    if (y === undefined) {
      this.board = this.make(x.length, x[0].length);
      this.setState(x);
    } else {
      this.board = this.make(y, x);
      this.hookUp();
    }
  }

  private make(rows: number, cols: number): Cell[][] {
    const result: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      result.push([]);
      for (let c = 0; c < cols; c++) {
        result[r].push(new Cell(false));
      }
    }
    return result;
  }

  private find(r: number, c: number): Cell | null {
    if (r < 0 || r >= this.board.length) {
      return null;
    }
    if (c < 0 || c >= this.board[0].length) {
      return null;
    }
    return this.board[r][c];
  }

  private hookUp(): void {
    for (const [r, row] of this.board.entries()) {
      for (const [c, cell] of row.entries()) {
        cell.put(Dir.N, this.find(r - 1, c));
        cell.put(Dir.NE, this.find(r - 1, c + 1));
        cell.put(Dir.E, this.find(r, c + 1));
        cell.put(Dir.SE, this.find(r + 1, c + 1));
        cell.put(Dir.S, this.find(r + 1, c));
        cell.put(Dir.SW, this.find(r + 1, c - 1));
        cell.put(Dir.W, this.find(r, c - 1));
        cell.put(Dir.NW, this.find(r - 1, c - 1));
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.board.flat()) {
      cell.evaluate();
    }
    for (const cell of this.board.flat()) {
      cell.apply();
    }
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.board.entries()) {
      for (const [c, cell] of row.entries()) {
        cell.setStatus(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.board.entries()) {
      for (const [c, cell] of row.entries()) {
        currentState[r][c] = cell.status();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].setStatus(!this.board[r][c].status());
  }
}
