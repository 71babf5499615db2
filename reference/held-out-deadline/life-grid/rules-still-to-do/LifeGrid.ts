import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Point = [number, number];

export class LifeGrid implements Grid {
  private cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = [];
    const points: Point[] = [];
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) {
        this.cells[r].push(new LifeCell());
        points.push([r, c]);
      }
    }
    for (const [r, c] of points) {
      const ring: Point[] = [
        [r - 1, c], [r - 1, c + 1], [r, c + 1], [r + 1, c + 1],
        [r + 1, c], [r + 1, c - 1], [r, c - 1], [r - 1, c - 1],
      ];
      ring
        .filter(([y, x]) => y >= 0 && y < rows && x >= 0 && x < cols)
        .forEach(([y, x]) => this.cells[r][c].addNeighbor(this.cells[y][x]));
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.flat().forEach((each) => each.plan());
  }

  act(): void {
    this.cells.flat().forEach((each) => each.act());
  }
}
