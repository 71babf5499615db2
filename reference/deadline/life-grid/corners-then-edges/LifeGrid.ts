import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private map: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.map[i] = [];
      for (let j = 0; j < cols; j++) {
        this.map[i][j] = new LifeCell();
      }
    }
    this.addMiddle(rows, cols);
    this.addBorders(rows, cols);
  }

  // these have 8
  private addMiddle(rows: number, cols: number): void {
    for (let i = 1; i < rows - 1; i++) {
      for (let j = 1; j < cols - 1; j++) {
        this.map[i][j].addNeighbor(this.map[i - 1][j - 1]);
        this.map[i][j].addNeighbor(this.map[i - 1][j]);
        this.map[i][j].addNeighbor(this.map[i - 1][j + 1]);
        this.map[i][j].addNeighbor(this.map[i][j - 1]);
        this.map[i][j].addNeighbor(this.map[i][j + 1]);
        this.map[i][j].addNeighbor(this.map[i + 1][j - 1]);
        this.map[i][j].addNeighbor(this.map[i + 1][j]);
        this.map[i][j].addNeighbor(this.map[i + 1][j + 1]);
      }
    }
  }

  // these have 3 or 5
  private addBorders(rows: number, cols: number): void {
    if (rows > 1 && cols > 1) {
      // top left
      this.map[0][0].addNeighbor(this.map[0][1]);
      this.map[0][0].addNeighbor(this.map[1][0]);
      this.map[0][0].addNeighbor(this.map[1][1]);
      // top right
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.map[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.map.length; i++) {
      for (let j = 0; j < this.map[i].length; j++) {
        this.map[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.map.length; i++) {
      for (let j = 0; j < this.map[i].length; j++) {
        this.map[i][j].act();
      }
    }
  }

}
