import type { Cell } from './Cell';
import type { Grid } from './Grid';
import type { LifeCell } from './LifeCell';

type Move = { dr: number; dc: number };

const MOVES: Move[] = [
  { dr: -1, dc: -1 },
  { dr: -1, dc: 0 },
  { dr: -1, dc: 1 },
  { dr: 0, dc: -1 },
  { dr: 0, dc: 1 },
  { dr: 1, dc: -1 },
  { dr: 1, dc: 0 },
  { dr: 1, dc: 1 },
];

export class LifeGrid implements Grid {
  private rowCount = 0;
  private colCount = 0;
  private contents: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.rowCount = rows;
    cols = this.colCount;

    for (let r = 0; r < this.rowCount; r++) {
      this.contents.push([]);
      for (let c = 0; c < this.colCount; c++) {
        this.contents[r].push(new LifeCell());
      }
    }

    for (let r = 0; r < this.rowCount; r++) {
      for (let c = 0; c < this.colCount; c++) {
        MOVES.filter((m) => r + m.dr >= 0 && r + m.dr < this.rowCount)
          .filter((m) => c + m.dc >= 0 && c + m.dc < this.colCount)
          .forEach((m) => this.contents[r][c].addNeighbor(this.contents[r + m.dr][c + m.dc]));
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.contents[row][col];
  }

  plan(): void {
    this.contents.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.contents.flat().forEach((cell) => cell.act());
  }
}
