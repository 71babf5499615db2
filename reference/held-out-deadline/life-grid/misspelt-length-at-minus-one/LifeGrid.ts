import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

export class LifeGrid implements Grid {
  private plot: Cell[][];

  constructor(rows: number, cols: number) {
    const makeRow = () => Array.from({ length: cols }, () => new LifeCell());
    this.plot = Array.from({ length: rows }, makeRow);

    const shifts = [-1, 0, 1];
    this.plot.forEach((row, i) => {
      row.forEach((cell, j) => {
        for (const di of shifts) {
          for (const dj of shifts) {
            if (di === 0 && dj === 0) continue;
            // at() gives undefined when its off the grid
            const maybe = this.plot.at(i + di)?.at(j + dj);
            if (maybe) cell.addNeighbor(maybe);
          }
        }
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.plot[row][col];
  }

  plan(): void {
    this.run('plan');
  }

  act(): void {
    this.run('act');
  }

  private run(phase: 'plan' | 'act'): void {
    for (const row of this.plot) {
      for (const cell of row) cell[phase]();
    }
  }
}
