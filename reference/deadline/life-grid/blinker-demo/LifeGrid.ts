import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private grid: Cell[][] = []

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let row = []
      for (let j = 0; j < cols; j++) {
          row.push(new LifeCell())
      }
      this.grid.push(row);
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let x = i-1; x <= i+1; x++) {
          for (let y = j-1; y <= j+1; y++) {
            try {
              let n = this.grid[x][y]
              if (n != undefined && n != this.grid[i][j]) this.grid[i][j].addNeighbor(n)
            } catch (e) {
              // no such row
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col]
  }

  plan(): void {
    for (let row of this.grid) { for (let c of row) { c.plan() } }
  }

  act(): void {
    for (let row of this.grid) { for (let c of row) { c.act() } }
  }
}

// blinker test
let test = new LifeGrid(5, 5)
test.cellAt(2, 1).toggle()
test.cellAt(2, 2).toggle()
test.cellAt(2, 3).toggle()
test.plan()
test.act()
console.log("should be true:", test.cellAt(1, 2).isAlive())
