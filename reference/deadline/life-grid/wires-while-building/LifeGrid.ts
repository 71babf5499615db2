import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private readonly layout: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.layout.push([]);
      for (let col = 0; col < cols; col++) {
        this.layout[row].push(new LifeCell());
        this.meetNeighbors(row, col);
      }
    }
  }

  private meetNeighbors(row: number, col: number): void {
    const above = this.layout[row - 1] ?? [];
    const same = this.layout[row];
    const below = this.layout[row + 1] ?? [];
    const candidates = [
      above[col - 1], above[col], above[col + 1],
      same[col - 1], same[col + 1],
      below[col - 1], below[col], below[col + 1],
    ];
    for (const candidate of candidates) {
      // undefined means off the edge
      if (candidate !== undefined) {
        same[col].addNeighbor(candidate);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (const cell of this.layout.flat()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.layout.flat()) {
      cell.act();
    }
  }
}
