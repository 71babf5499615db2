import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private layout: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.initialise(rows, cols);
    this.organiseNeighbours();
  }

  private initialise(rows: number, cols: number) {
    for (let down = 0; down < rows; down++) {
      let strip: LifeCell[] = [];
      for (let along = 0; along < cols; along++) strip.push(new LifeCell());
      this.layout.push(strip);
    }
  }

  private organiseNeighbours() {
    for (let [down, strip] of this.layout.entries()) {
      for (let [along, centre] of strip.entries()) {
        for (let d = down - 1; d < down + 2; d++) {
          for (let a = along - 1; a < along + 2; a++) {
            if (this.layout[d] && this.layout[d][a] && this.layout[d][a] != centre) {
              centre.addNeighbour(this.layout[d][a]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (let strip of this.layout) for (let one of strip) one.plan();
  }

  act(): void {
    for (let strip of this.layout) for (let one of strip) one.act();
  }
}
