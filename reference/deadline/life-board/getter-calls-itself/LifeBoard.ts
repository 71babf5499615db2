import { Cell } from './Cell.js';

export class LifeBoard {
  private _grid: Cell[][];

  public constructor(w: number, h: number);
  public constructor(state: boolean[][]);
  public constructor(wOrS: number | boolean[][], h = 0) {
    if (typeof wOrS === 'number') {
      this._grid = LifeBoard.blank(wOrS, h);
    } else {
      this._grid = LifeBoard.blank(wOrS[0].length, wOrS.length);
      this.setState(wOrS);
    }
    this.updateNeighbours();
  }

  private static blank(w: number, h: number): Cell[][] {
    return Array.from(Array(h), () => Array.from(Array(w), () => new Cell()));
  }

  private updateNeighbours(): void {
    this._grid.forEach((row, r) => {
      row.forEach((cell, c) => {
        [-1, 0, 1].forEach((v) => {
          [-1, 0, 1].forEach((z) => {
            const other = this._grid[r + v]?.[c + z];
            if (other && other !== cell) cell.addAdj(other);
          });
        });
      });
    });
  }

  public nextGeneration(): void {
    this.updateNeighbours();
    this._grid.flat().forEach((cell) => cell.precompute());
    this._grid.flat().forEach((cell) => cell.finalise());
  }

  public setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => (this._grid[r][c].alive = v)));
  }

  public getState(currentState: boolean[][]): void {
    this._grid.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.alive)));
  }

  public toggleState(r: number, c: number): void {
    this._grid[r][c].toggle();
  }
}
