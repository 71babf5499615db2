import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function handshake(a: Cell, b: Cell) {
  a.addNeighbor(b);
  b.addNeighbor(a);
}

export class LifeGrid implements Grid {
  private world: Cell[][] = [];

  // every new cell shakes hands with the ones that were made before it
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.world.push([]);
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.world[r].push(fresh);
        if (c > 0) {
          handshake(fresh, this.world[r][c - 1]);
        }
        if (r > 0) {
          handshake(fresh, this.world[r - 1][c]);
          if (c > 0) {
            handshake(fresh, this.world[r - 1][c - 1]);
          } else if (c + 1 < cols) {
            handshake(fresh, this.world[r - 1][c + 1]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    this.world.forEach(function (row) {
      row.forEach(function (cell) {
        cell.plan();
      });
    });
  }

  act(): void {
    this.world.forEach(function (row) {
      row.forEach(function (cell) {
        cell.act();
      });
    });
  }
}
