import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  constructor(rows: number, cols: number) {
    throw new Error('Not implemented');
  }

  cellAt(row: number, col: number): Cell {
    throw new Error('Not implemented');
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
