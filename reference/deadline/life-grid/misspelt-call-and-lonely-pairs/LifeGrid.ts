import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const COMPASS = [
  { name: 'N', down: -1, across: 0 },
  { name: 'NE', down: -1, across: 1 },
  { name: 'E', down: 0, across: 1 },
  { name: 'SE', down: 1, across: 1 },
  { name: 'S', down: 1, across: 0 },
  { name: 'SW', down: 1, across: -1 },
  { name: 'W', down: 0, across: -1 },
  { name: 'NW', down: -1, across: -1 },
];

export class LifeGrid implements Grid {
  private colony: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.colony.push([]);
      for (let col = 0; col < cols; col++) {
        this.colony[row].push(new LifeCell());
      }
    }
    this.initialiseNeighbours();
  }

  private initialiseNeighbours(): void {
    for (const [row, cells] of this.colony.entries()) {
      for (const [col, centre] of cells.entries()) {
        for (const way of COMPASS) {
          const neighbour = this.colony[row + way.down]?.[col + way.across];
          if (neighbour) {
            centre.addNeighbour(neighbour);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    this.colony.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.colony.flat().forEach((cell) => cell.act());
  }
}
