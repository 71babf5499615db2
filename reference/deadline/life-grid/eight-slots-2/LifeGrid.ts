import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: Cell[][] = [];
  private lastRow: number;
  private lastCol: number;

  constructor(rows: number, cols: number) {
    this.lastRow = rows - 1;
    this.lastCol = cols - 1;
    this.makeTiles();
    this.joinTiles();
  }

  private makeTiles(): void {
    for (let r = 0; r <= this.lastRow; r++) {
      this.tiles[r] = [];
      for (let c = 0; c <= this.lastCol; c++) this.tiles[r][c] = new LifeCell();
    }
  }

  private joinTiles(): void {
    for (let r = 0; r <= this.lastRow; r++) {
      const top = r === 0 ? r : r - 1;
      const bottom = r === this.lastRow ? r : r + 1;
      for (let c = 0; c <= this.lastCol; c++) {
        const left = c === 0 ? c : c - 1;
        const right = c === this.lastCol ? c : c + 1;
        for (let i = top; i <= bottom; i++) {
          for (let j = left; j <= right; j++) {
            if (i === r && j === c) continue;
            this.tiles[r][c].addNeighbor(this.tiles[i][j]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    for (let r = 0; r <= this.lastRow; r++) {
      for (let c = 0; c <= this.lastCol; c++) {
        this.tiles[r][c].plan();
        this.tiles[r][c].act();
      }
    }
  }

  act(): void {
    for (let r = 0; r <= this.lastRow; r++) {
      for (let c = 0; c <= this.lastCol; c++) {
        this.tiles[r][c].act();
      }
    }
  }
}

// const g = new LifeGrid(3, 3);
// g.cellAt(1, 1).toggle();
// console.log(g.cellAt(1, 1).isAlive());
