import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// ---------- data ----------
let board: Cell[][] = [];

// ---------- helpers ----------
function makeCells(rows: number, cols: number): Cell[][] {
  const out: Cell[][] = [];
  while (out.length < rows) {
    const row: Cell[] = [];
    while (row.length < cols) row.push(new LifeCell());
    out.push(row);
  }
  return out;
}

function connect(cells: Cell[][]): Cell[][] {
  for (const [r, row] of cells.entries()) {
    for (const [c, cell] of row.entries()) {
      for (const near of cells.slice(Math.max(r - 1, 0), r + 2)) {
        for (const other of near.slice(Math.max(c - 1, 0), c + 2)) {
          if (other !== cell) cell.addNeighbor(other);
        }
      }
    }
  }
  return cells;
}

// ---------- grid ----------
export default class LifeGrid implements Grid {
  constructor(rows: number, cols: number) {
    board = connect(makeCells(rows, cols));
  }

  cellAt(row: number, col: number): Cell {
    return board[row][col];
  }

  plan(): void {
    for (const cell of board.flat()) cell.plan();
  }

  act(): void {
    for (const cell of board.flat()) cell.act();
  }
}
