import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

const DIRECTIONS = {
  north: { dr: -1, dc: 0 },
  south: { dr: 1, dc: 0 },
  east: { dr: 0, dc: 1 },
  west: { dr: 0, dc: -1 },
  northEast: { dr: -1, dc: 1 },
  northWest: { dr: -1, dc: -1 },
  southEast: { dr: 1, dc: 1 },
  southWest: { dr: 1, dc: -1 },
};

export class LifeGrid implements Grid {
  private layout: Cell[][];

  constructor(rows: number, cols: number) {
    this.layout = LifeGrid.build(rows, cols);
    LifeGrid.wire(this.layout);
  }

  private static build(height: number, width: number): Cell[][] {
    return new Array(height).fill(null).map(() => {
      return new Array(width).fill(null).map(() => new LifeCell());
    });
  }

  private static wire(layout: Cell[][]): void {
    for (let r = 0; r < layout.length; r++) {
      for (let c = 0; c < layout[r].length; c++) {
        for (const { dr, dc } of Object.values(DIRECTIONS)) {
          const row = layout[r + dr];
          if (row === undefined) continue;
          const cell = row[c + dc];
          if (cell === undefined) continue;
          layout[r][c].addNeighbor(cell);
        }
      }
    }
  }

  private broadcast(message: "plan" | "act"): void {
    for (const row of this.layout) {
      for (const cell of row) {
        cell[message]();
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    this.broadcast("plan");
  }

  act(): void {
    this.broadcast("act");
  }
}
