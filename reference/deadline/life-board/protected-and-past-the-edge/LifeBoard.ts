import { Cell } from "./Cell";

export class LifeBoard {
  private _cells: Cell[][];
  private _width: number;
  private _height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const initial = typeof widthOrState === "number" ? null : widthOrState;
    this._width = initial ? initial[0].length : (widthOrState as number);
    this._height = initial ? initial.length : h;
    this._cells = new Array(this._height);

    for (let row = 0; row < this._height; row++) {
      this._cells[row] = new Array(this._width);
      for (let col = 0; col < this._width; col++) {
        this._cells[row][col] = new Cell();
      }
    }

    for (let row = 0; row < this._height; row++) {
      for (let col = 0; col < this._width; col++) {
        this._cells[row][col].setNeighbours(this.getNeighboursOf(row, col));
      }
    }

    if (initial) {
      this.setState(initial);
    }
  }

  private getNeighboursOf(row: number, col: number): Cell[] {
    const list: Cell[] = [];
    for (let r = row - 1; r <= row + 1; r++) {
      if (r < 0 || r > this._height) continue;
      for (let c = col - 1; c <= col + 1; c++) {
        if (c < 0 || c >= this._width) continue;
        if (r === row && c === col) continue;
        list.push(this._cells[r][c]);
      }
    }
    return list;
  }

  public nextGeneration(): void {
    this._cells.forEach((row) => row.forEach((cell) => cell.evaluate()));
    this._cells.forEach((row) => row.forEach((cell) => cell.tick()));
  }

  public setState(newState: boolean[][]): void {
    for (let row = 0; row < this._height; row++) {
      for (let col = 0; col < this._width; col++) {
        this._cells[row][col].alive = newState[row][col];
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let row = 0; row < this._height; row++) {
      for (let col = 0; col < this._width; col++) {
        currentState[row][col] = this._cells[row][col].alive;
      }
    }
  }

  public toggleState(r: number, c: number): void {
    if (this._cells[r][c].
  }
}
