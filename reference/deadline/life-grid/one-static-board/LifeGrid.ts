import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const STEPS = [-1, 0, 1];

export class LifeGrid implements Grid {
  private static board: Cell[][];

  constructor(rows: number, cols: number) {
    const temp: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      temp[r] = [];
      for (let c = 0; c < cols; c++) temp[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        STEPS.forEach(v => STEPS.forEach(h => {
          const inside = r + v in temp && c + h in temp[r];
          if (inside && (v != 0 || h != 0)) temp[r][c].addNeighbor(temp[r + v][c + h]);
        }));
      }
    }
    LifeGrid.board = temp;
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.board[row][col];
  }

  plan(): void {
    LifeGrid.board.flat().forEach(x => x.plan());
  }

  act(): void {
    LifeGrid.board.flat().forEach(x => x.act());
  }
}
