import { Cell } from './Cell';

function makeRow(size: number): Cell[] {
  const row: Cell[] = [];
  while (row.length < size) row.push(new Cell());
  return row;
}

function ring(g: Cell[][], r: number, c: number): Cell[] {
  const up = g[r - 1] ?? [];
  const down = g[r + 1] ?? [];
  return [up[c - 1], up[c], up[c + 1], g[r][c - 1], g[r][c + 1], down[c - 1], down[c], down[c + 1]].filter(
    (x) => x !== undefined,
  );
}

export class LifeBoard {
  private readonly rows: Cell[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const wide = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    const tall = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.rows = new Array(tall).fill(makeRow(wide));
    for (let r = 0; r < tall; r++) {
      for (let c = 0; c < wide; c++) this.rows[r][c].know(...ring(this.rows, r, c));
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    this.rows.flat().forEach((x) => x.look());
    this.rows.flat().forEach((x) => x.leap());
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.rows.entries()) {
      for (const [c, cell] of row.entries()) cell.become(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.rows.entries()) {
      for (const [c, cell] of row.entries()) {
        if (cell.isLiving()) currentState[r][c] = true;
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.rows[r][c].become(!this.rows[r][c].isLiving());
  }
}
