import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tablero: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let f = 0; f < rows; f++) {
      const fila: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        fila.push(new LifeCell());
      }
      this.tablero.push(fila);
    }

    for (let f = 0; f < rows; f++) {
      for (let c = 0; c < cols; c++) {
        const arriba = f - 1 > 0;
        const abajo = f + 1 < rows;
        const izq = c - 1 > 0;
        const der = c + 1 < cols;
        const celda = this.tablero[f][c];

        if (arriba) {
          if (izq) celda.addNeighbor(this.tablero[f - 1][c - 1]);
          celda.addNeighbor(this.tablero[f - 1][c]);
          if (der) celda.addNeighbor(this.tablero[f - 1][c + 1]);
        }
        if (izq) celda.addNeighbor(this.tablero[f][c - 1]);
        if (der) celda.addNeighbor(this.tablero[f][c + 1]);
        if (abajo) {
          if (izq) celda.addNeighbor(this.tablero[f + 1][c - 1]);
          celda.addNeighbor(this.tablero[f + 1][c]);
          if (der) celda.addNeighbor(this.tablero[f + 1][c + 1]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tablero[row][col];
  }

  plan(): void {
    for (const fila of this.tablero) {
      for (const celda of fila) celda.plan();
    }
  }

  act(): void {
    for (const fila of this.tablero) {
      for (const celda of fila) celda.act();
    }
  }
}
