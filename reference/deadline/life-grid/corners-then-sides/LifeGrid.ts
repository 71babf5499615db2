import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (var i = 0; i < rows; i++) {
      this.b.push([]);
      for (var j = 0; j < cols; j++) this.b[i].push(new LifeCell());
    }
    const b = this.b;
    const R = rows - 1;
    const C = cols - 1;

    // skinny boards are just a line
    if (rows === 1 || cols === 1) {
      const strip = b.flat();
      for (var k = 1; k < strip.length; k++) {
        strip[k].addNeighbor(strip[k - 1]);
        strip[k - 1].addNeighbor(strip[k]);
      }
      return;
    }

    // 4 corners
    b[0][0].addNeighbor(b[0][1]);
    b[0][0].addNeighbor(b[1][0]);
    b[0][0].addNeighbor(b[1][1]);
    b[0][C].addNeighbor(b[0][C - 1]);
    b[0][C].addNeighbor(b[1][C]);
    b[0][C].addNeighbor(b[1][C - 1]);
    b[R][0].addNeighbor(b[R][1]);
    b[R][0].addNeighbor(b[R - 1][0]);
    b[R][0].addNeighbor(b[R - 1][1]);
    b[R][C].addNeighbor(b[R][C - 1]);
    b[R][C].addNeighbor(b[R - 1][C]);
    b[R][C].addNeighbor(b[R - 1][C - 1]);

    // top
    for (var j = 1; j < C; j++) {
      b[0][j].addNeighbor(b[0][j - 1]);
      b[0][j].addNeighbor(b[0][j + 1]);
      b[0][j].addNeighbor(b[1][j - 1]);
      b[0][j].addNeighbor(b[1][j]);
      b[0][j].addNeighbor(b[1][j + 1]);
    }
    // bottom
    for (var j = 1; j < C; j++) {
      b[R][j].addNeighbor(b[R][j - 1]);
      b[R][j].addNeighbor(b[R][j + 1]);
      b[R][j].addNeighbor(b[R - 1][j - 1]);
      b[R][j].addNeighbor(b[R - 1][j]);
    }
    // left
    for (var i = 1; i < R; i++) {
      b[i][0].addNeighbor(b[i - 1][0]);
      b[i][0].addNeighbor(b[i + 1][0]);
      b[i][0].addNeighbor(b[i - 1][1]);
      b[i][0].addNeighbor(b[i][1]);
      b[i][0].addNeighbor(b[i + 1][1]);
    }
    // right
    for (var i = 1; i < R; i++) {
      b[i][C].addNeighbor(b[i - 1][C]);
      b[i][C].addNeighbor(b[i + 1][C]);
      b[i][C].addNeighbor(b[i - 1][C - 1]);
      b[i][C].addNeighbor(b[i][C - 1]);
      b[i][C].addNeighbor(b[i + 1][C - 1]);
    }
    // everything else
    for (var i = 1; i < R; i++) {
      for (var j = 1; j < C; j++) {
        b[i][j].addNeighbor(b[i - 1][j - 1]);
        b[i][j].addNeighbor(b[i - 1][j]);
        b[i][j].addNeighbor(b[i - 1][j + 1]);
        b[i][j].addNeighbor(b[i][j - 1]);
        b[i][j].addNeighbor(b[i][j + 1]);
        b[i][j].addNeighbor(b[i + 1][j - 1]);
        b[i][j].addNeighbor(b[i + 1][j]);
        b[i][j].addNeighbor(b[i + 1][j + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }

  plan(): void {
    for (var row of this.b) for (var x of row) x.plan();
  }

  act(): void {
    for (var row of this.b) for (var x of row) x.act();
  }
}
