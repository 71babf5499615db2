import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

function make2DArray(rows: number, cols: number): Cell[][] {
  const arr: Cell[][] = new Array(rows);
  for (let y = 0; y < arr.length; y++) {
    arr[y] = [];
    for (let x = 0; x < cols; x++) {
      arr[y][x] = new LifeCell();
    }
  }
  return arr;
}

export class LifeGrid implements Grid {
  private world: Cell[][];

  constructor(rows: number, cols: number) {
    this.world = make2DArray(rows, cols);

    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        for (let i = -1; i < 2; i++) {
          for (let j = -1; j < 2; j++) {
            if (i === 0 && j === 0) continue;
            // keeps the index inside the array
            const ny = (y + i + rows) % rows;
            const nx = (x + j + cols) % cols;
            this.world[y][x].addNeighbor(this.world[ny][nx]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    this.world.forEach((line) => line.forEach((cell) => cell.plan()));
  }

  act(): void {
    this.world.forEach((line) => line.forEach((cell) => cell.act()));
  }
}
