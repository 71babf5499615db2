import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

function key(row: number, col: number): string {
  return `${row},${col}`;
}

export class LifeGrid implements Grid {
  private readonly cells = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    this.fill(rows, cols);
    this.connect(rows, cols);
  }

  private fill(rows: number, cols: number): void {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.cells.set(key(row, col), new LifeCell());
      }
    }
  }

  private connect(rows: number, cols: number): void {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const centre = this.cellAt(row, col);
        for (const a of [-1, 0, 1]) {
          for (const b of [-1, 0, 1]) {
            const other = this.cells.get(key(row + a, col + b));
            if (other && other !== centre) {
              centre.addNeighbor(other);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    const cell = this.cells.get(key(row, col));
    if (cell === undefined) {
      throw new Error('No cell at ' + key(row, col));
    }
    return cell;
  }

  plan(): void {
    this.cells.forEach((cell) => cell.plan());
  }

  act(): void {
    this.cells.forEach((cell) => cell.act());
  }
}
