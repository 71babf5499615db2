import { Cell } from './Cell';

function weave(w: number, h: number): Cell[][] {
  const result: Cell[][] = [];
  let above: Cell[] = [];
  for (let r = 0; r < h; r++) {
    const row: Cell[] = [];
    for (let c = 0; c < w; c++) {
      const cell = new Cell();
      Cell.join(cell, row[c - 1]);
      Cell.join(cell, above[c - 1]);
      Cell.join(cell, above[c]);
      Cell.join(cell, above[c + 1]);
      row.push(cell);
    }
    result.push(row);
  }
  return result;
}

export class LifeBoard {
  private mesh: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(p: number | boolean[][], q?: number) {
    if (typeof p === 'object') {
      this.mesh = weave(p[0].length, p.length);
      this.setState(p);
    } else {
      this.mesh = weave(p, q ?? 1);
    }
  }

  nextGeneration(): void {
    for (const cell of this.mesh.flat()) {
      cell.look();
    }
    for (const cell of this.mesh.flat()) {
      cell.leap();
    }
  }

  setState(newState: boolean[][]): void {
    for (const r in this.mesh) {
      for (const c in this.mesh[r]) {
        if (this.mesh[r][c].status() !== newState[r][c]) {
          this.mesh[r][c].flip();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const r in this.mesh) {
      for (const c in this.mesh[r]) {
        currentState[r][c] = this.mesh[r][c].status();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.mesh[r][c].flip();
  }
}
