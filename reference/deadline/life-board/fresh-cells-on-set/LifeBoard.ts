import { Cell } from './Cell';

export class LifeBoard {
  private tablero: Cell[][] = [];
  private filas: number = 0;
  private columnas: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.crear(h, widthOrState);
      return;
    }
    const ultimaFila = widthOrState.length - 1;
    const ultimaCol = widthOrState[0].length - 1;
    this.crear(ultimaFila + 1, ultimaCol + 1);
    for (let f = 0; f <= ultimaFila; f++) {
      for (let c = 0; c < ultimaCol; c++) {
        this.tablero[f][c].poner(widthOrState[f][c]);
      }
    }
  }

  // crea las celdas y las conecta
  private crear(filas: number, columnas: number): void {
    this.filas = filas;
    this.columnas = columnas;
    for (let f = 0; f < filas; f++) {
      this.tablero.push([]);
      for (let c = 0; c < columnas; c++) {
        this.tablero[f].push(new Cell(false));
      }
    }
    for (let f = 0; f < filas; f++) {
      for (let c = 0; c < columnas; c++) {
        const celda = this.tablero[f][c];
        if (f > 0) {
          // arriba
          celda.agregar(this.tablero[f - 1][c]);
          if (c > 0) celda.agregar(this.tablero[f - 1][c - 1]);
          if (c + 1 < columnas) celda.agregar(this.tablero[f - 1][c + 1]);
        }
        if (f + 1 < filas) {
          // abajo
          celda.agregar(this.tablero[f + 1][c]);
          if (c > 0) celda.agregar(this.tablero[f + 1][c - 1]);
          if (c + 1 < columnas) celda.agregar(this.tablero[f + 1][c + 1]);
        }
        // lados
        if (c > 0) celda.agregar(this.tablero[f][c - 1]);
        if (c + 1 < columnas) celda.agregar(this.tablero[f][c + 1]);
      }
    }
  }

  nextGeneration(): void {
    for (const fila of this.tablero) {
      for (const celda of fila) celda.calcular();
    }
    for (const fila of this.tablero) {
      for (const celda of fila) celda.avanzar();
    }
  }

  setState(newState: boolean[][]): void {
    for (let f = 0; f < this.filas; f++) {
      for (let c = 0; c < this.columnas; c++) {
        this.tablero[f][c] = new Cell(newState[f][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let f = 0; f < this.filas; f++) {
      for (let c = 0; c < this.columnas; c++) {
        currentState[f][c] = this.tablero[f][c].estaViva();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const celda = this.tablero[r][c];
    celda.poner(!celda.estaViva());
  }
}
