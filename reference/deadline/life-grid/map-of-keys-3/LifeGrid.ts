import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

const key = (row: number, col: number) => `${row},${col}`;

export default class LifeGrid implements Grid {
  private cells = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.cells.set(key(row, col), new LifeCell());
      }
    }

    for (const [where, cell] of this.cells) {
      const [row, col] = where.split(",").map(Number);
      [
        key(row - 1, col - 1), key(row - 1, col), key(row - 1, col + 1),
        key(row, col - 1), key(row, col + 1),
        key(row + 1, col - 1), key(row + 1, col), key(row + 1, col + 1),
      ]
        .filter((k) => this.cells.has(k))
        .forEach((k) => cell.addNeighbor(this.cells.get(k)!));
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells.get(key(row, col))!;
  }

  plan(): void {
    this.cells.forEach((cell) => cell.plan());
  }

  act(): void {
    this.cells.forEach((cell) => cell.act());
  }
}
