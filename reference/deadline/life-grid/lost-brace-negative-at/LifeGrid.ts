import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private boxes: Cell[][] = [];

  constructor(public rows: number, public cols: number) {
    for (let i = 0; i < rows; i++) {
        this.boxes.push([])
      for (let j = 0; j < cols; j++) {
          this.boxes[i].push(new LifeCell())
      }
    }

    for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
        for (let v = -1; v <= 1; v++) {
        for (let h = -1; h <= 1; h++) {
            if (v == 0 && h == 0) continue
            const box = this.boxes.at(i + v)?.at(j + h)
            if (box != undefined) {
              this.boxes[i][j].addNeighbor(box)
            }
        }
        }
    }
    }
  }

  cellAt(row: number, col: number): Cell {
      return this.boxes[row][col]
  }

  plan(): void {
    for (let i = 0; i < this.rows; i++)
    for (let j = 0; j < this.cols; j++)
      this.boxes[i][j].plan()
  }

  act(): void {
    for (let i = 0; i < this.rows; i++)
    for (let j = 0; j < this.cols; j++)
      this.boxes[i][j].act()
  }
}
