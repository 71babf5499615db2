import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private map: Cell[][] = []; // map[x][y]
  private sizeX: number;
  private sizeY: number;


  constructor(rows: number, cols: number) {

    this.sizeX = cols;
    this.sizeY = rows;

    for (let x = 0; x < cols; x++) {
      this.map[x] = [];
      for (let y = 0; y < rows; y++) this.map[x][y] = new LifeCell();
    }

    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        const xs = [x - 1, x, x + 1].filter(v => v >= 0 && v < cols);
        const ys = [y - 1, y, y + 1].filter(v => v >= 0 && v < rows);
        for (const nx of xs) {
          for (const ny of ys) {
            if (nx != x || ny != y) this.map[x][y].addNeighbor(this.map[nx][ny]);
          }
        }
      }
    }

  }


  cellAt(row: number, col: number): Cell {
    return this.map[col][row];
  }


  plan(): void {
    for (let x = 0; x < this.sizeX; x++) {
      for (let y = 0; y < this.sizeY; y + 1) {
        this.map[x][y].plan();
      }
    }
  }


  act(): void {
    for (let x = 0; x < this.sizeX; x++) {
      for (let y = 0; y < this.sizeY; y++) {
        this.map[x][y].act();
      }
    }
  }

}
