import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: Cell[][] = []

  constructor(rows: number, cols: number) {
    let t = this.tiles
    for (let y = 0; y < rows; y++) {
      t[y] = []
      for (let x = 0; x < cols; x++) t[y][x] = new LifeCell()
    }
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        let add = (b: Cell) => t[y][x].addNeighbor(b)
        // straight
        if (y > 0) add(t[y-1][x])
        if (y < rows-1) add(t[y+1][x])
        if (x > 0) add(t[y][x-1])
        if (x < cols-1) add(t[y][x+1])
        // diagonal
        if (y > 0 && x > 0) add(t[y-1][x-1])
        else if (y > 0 && x < cols-1) add(t[y-1][x+1])
        else if (y < rows-1 && x > 0) add(t[y+1][x-1])
        else if (y < rows-1 && x < cols-1) add(t[y+1][x+1])
      }
    }
  }

  cellAt(row: number, col: number) {
    return this.tiles[row][col]
  }

  plan() {
    for (let r of this.tiles) for (let tile of r) tile.plan()
  }

  act() {
    for (let r of this.tiles) for (let tile of r) tile.act()
  }
}
