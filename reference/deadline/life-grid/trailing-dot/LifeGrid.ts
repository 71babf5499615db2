import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const PASOS = [
  { f: -1, c: -1 },
  { f: -1, c: 0 },
  { f: -1, c: 1 },
  { f: 0, c: 1 },
  { f: 1, c: 1 },
  { f: 1, c: 0 },
  { f: 1, c: -1 },
  { f: 0, c: -1 },
];

export class LifeGrid implements Grid {
  private tablero: Record<number, Cell[]> = {};

  constructor(rows: number, cols: number) {
    for (let f = 0; f < rows; f++) {
      this.tablero[f] = [];
      for (let c = 0; c < cols; c++) this.tablero[f].push(new LifeCell());
    }
    // one direction at a time for the whole board
    for (const paso of PASOS) {
      for (let f = 0; f < rows; f++) {
        const fila = this.tablero[f + paso.f];
        if (fila == undefined) continue;
        for (let c = 0; c < cols; c++) {
          const otro = fila[c + paso.c];
          if (otro != undefined) this.tablero[f][c].addNeighbor(otro);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tablero[row][col];
  }

  plan(): void {
    for (const celda of Object.values(this.tablero).flat()) celda.plan();
  }

  act(): void {
    for (const celda of Object.values(this.tablero).flat()) celda.act();
  }
}
