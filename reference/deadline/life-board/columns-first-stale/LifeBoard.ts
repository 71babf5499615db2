import { Cell } from './Cell';

export class LifeBoard {
  // columns[x][y]
  private columns: Array<Array<Cell>> = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], h = 0) {
    [this.w, this.h] = typeof first === 'number' ? [first, h] : [first[0].length, first.length];
    for (let x = 0; x < this.w; x++) {
      this.columns[x] = [];
      for (let y = 0; y < this.h; y++) {
        this.columns[x][y] = new Cell();
        if (typeof first !== 'number') this.columns[x][y].assign(first[y][x]);
      }
    }
    for (let x = 0; x < this.w; x++)
      for (let y = 0; y < this.h; y++)
        for (let dx = -1; dx < 2; dx++)
          for (let dy = -1; dy < 2; dy++) {
            const other = this.columns[x + dx]?.[y + dy];
            if (other && (dx || dy)) this.columns[x][y].befriend(other);
          }
  }

  nextGeneration(): void {
    for (const col of this.columns) for (const cell of col) cell.look();
    for (const col of this.columns) for (const cell of col) cell.leap();
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.w; x++)
      for (let y = 0; y < this.h; y++) this.columns[x][y].assign(newState[y][x]);
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.w; x++)
      for (let y = 0; y < this.h; y++) currentState[y][x] = this.columns[x][y].value();
  }

  toggleState(r: number, c: number): void {
    const cell = this.columns[r][c];
    cell.assign(!cell.value());
  }
}
