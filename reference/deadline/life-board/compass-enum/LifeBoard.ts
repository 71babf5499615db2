import { Cell, Compass } from './Cell';

export class LifeBoard {
  //#region Fields
  private _cells: Cell[][] = [];
  private _outside: Cell = new Cell(false);
  private _height: number;
  private _width: number;
  //#endregion

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const seed = typeof widthOrState === 'number' ? null : widthOrState;
    this._height = seed ? seed.length : h;
    this._width = seed ? seed[0].length : Number(widthOrState);

    for (let r = 0; r < this._height; r++) {
      this._cells.push([]);
      for (let c = 0; c < this._width; c++) {
        this._cells[r].push(new Cell(seed ? seed[r][c] : false));
      }
    }
    WireUp();
  }

  //#region Helpers
  private At(r: number, c: number): Cell {
    const inside = r >= 0 && c >= 0 && r < this._height && c < this._width;
    return inside ? this._cells[r][c] : this._outside;
  }

  private WireUp(): void {
    for (let r = 0; r < this._height; r++) {
      for (let c = 0; c < this._width; c++) {
        const cell = this.At(r, c);
        cell.SetNeighbour(Compass.N, this.At(r - 1, c));
        cell.SetNeighbour(Compass.S, this.At(r + 1, c));
        cell.SetNeighbour(Compass.E, this.At(r, c + 1));
        cell.SetNeighbour(Compass.W, this.At(r, c - 1));
        cell.SetNeighbour(Compass.NE, this.At(r - 1, c + 1));
        cell.SetNeighbour(Compass.NW, this.At(r - 1, c - 1));
        cell.SetNeighbour(Compass.SE, this.At(r + 1, c + 1));
        cell.SetNeighbour(Compass.SW, this.At(r + 1, c - 1));
      }
    }
  }
  //#endregion

  public nextGeneration(): void {
    for (const row of this._cells) { for (const cell of row) { cell.Evaluate(); } }
    for (const row of this._cells) { for (const cell of row) { cell.Apply(); } }
  }

  public setState(newState: boolean[][]): void {
    for (let r = 1; r < this._height; r++) {
      for (let c = 0; c < this._width; c++) {
        this.At(r, c).State = newState[r][c];
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let r = 0; r < this._height; r++) {
      for (let c = 0; c < this._width; c++) {
        currentState[r][c] = this.At(r, c).State;
      }
    }
  }

  public toggleState(r: number, c: number): void {
    this.At(r, c).State = !this.At(r, c).State;
  }
}
