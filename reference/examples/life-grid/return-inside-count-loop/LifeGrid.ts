import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private store: Cell[][];

  constructor(private rows: number, private cols: number) {
    this.store = Array.from({ length: rows }, () => []);
    this.each((r, c) => {
      this.store[r][c] = new LifeCell();
    });
    this.each((r, c) => this.introduce(r, c));
  }

  private each(action: (r: number, c: number) => void): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        action(r, c);
      }
    }
  }

  private contains(r: number, c: number): boolean {
    return 0 <= r && r < this.rows && 0 <= c && c < this.cols;
  }

  private introduce(r: number, c: number): void {
    for (let dr = -1; dr < 2; dr++) {
      for (let dc = -1; dc < 2; dc++) {
        if ((dr || dc) && this.contains(r + dr, c + dc)) {
          this.cellAt(r, c).addNeighbor(this.cellAt(r + dr, c + dc));
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.store[row][col];
  }

  plan(): void {
    this.each((r, c) => this.cellAt(r, c).plan());
  }

  act(): void {
    this.each((r, c) => this.cellAt(r, c).act());
  }
}
