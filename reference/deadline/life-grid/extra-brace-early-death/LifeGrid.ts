import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tablero: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let f = 0; f < rows; f++) {
      this.tablero.push([]);
      for (let c = 0; c < cols; c++) {
        this.tablero[f].push(new LifeCell());
      }
    }
    for (let f = 0; f < rows; f++) {
      for (let c = 0; c < cols; c++) {
        for (let i = f - 1; i <= f + 1; i++) {
          if (i >= 0 && i < rows) {
            for (let j = c - 1; j <= c + 1; j++) {
              if (j >= 0 && j < cols) {
                if (i !== f || j !== c) {
                  this.tablero[f][c].addNeighbor(this.tablero[i][j]);
                }
              }
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tablero[col][row];
  }

  plan(): void {
    for (const fila of this.tablero) {
      for (const celda of fila) {
        celda.plan();
      }
    }
  }

  act(): void {
    for (const fila of this.tablero) {
      for (const celda of fila) {
        celda.act();
      }
    }
  }
}
