import { Cell } from "./Cell";

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "number") {
      for (let r = 0; r < h; r++) {
        this.cells.push([]);
        for (let c = 0; c < widthOrState; c++) this.cells[r].push(new Cell(false));
      }
      for (let r = 0; r < h; r++)
        for (let c = 0; c < widthOrState; c++)
          for (let a = r - 1; a <= r + 1; a++)
            for (let b = c - 1; b <= c + 1; b++)
              if (this.cells[a] && this.cells[a][b] && (a != r || b != c))
                this.cells[r][c].addNeighbor(this.cells[a][b]);
    } else {
      for (let r = 0; r < widthOrState.length; r++) {
        this.cells.push([]);
        for (let c = 0; c < widthOrState[0].length; c++) this.cells[r].push(new Cell(widthOrState[r][c]));
      }
      for (let r = 0; r < widthOrState.length; r++)
        for (let c = 0; c < widthOrState[0].length; c++)
          for (let a = r - 1; a <= r + 1; a++)
            for (let b = c - 1; b <= c + 1; b++)
              if (this.cells[a] && this.cells[a][b] && (a != r || b != c))
                this.cells[r][c].addNeighbor(this.cells[a][b]);
    }
  }

  nextGeneration(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        let alive = 0;
        for (const n of cell.getNeighbors()) {
          if (n.getState()) alive++;
        }
        if (cell.getState()) cell.setNext(alive === 2 || alive === 3);
        else cell.setNext(alive === 3);
      }
    }
    for (const row of this.cells) {
      for (const cell of row) cell.advance();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++)
      for (let c = 0; c < this.cells[r].length; c++) this.cells[r][c].setState(newState[r][c]);
  }

  getState(currentState: boolean[][]): boolean[][] {
    const result: boolean[][] = [];
    for (let r = 0; r < this.cells.length; r++) {
      result[r] = [];
      for (let c = 0; c < this.cells[r].length; c++) result[r][c] = this.cells[r][c].getState();
    }
    return result;
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].setState(!this.cells[r][c].getState());
  }
}
