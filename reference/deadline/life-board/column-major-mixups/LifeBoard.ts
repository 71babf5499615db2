import { Cell } from './Cell';

export class LifeBoard {
  // columns[x][y] like a graph in maths
  private columns: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const isSize = typeof widthOrState === 'number';
    const maxX = isSize ? widthOrState : widthOrState[0].length;
    const maxY = isSize ? h : widthOrState.length;

    for (let x = 0; x < maxX; x++) {
      const column = [];
      for (let y = 0; y < maxY; y++) column.push(new Cell());
      this.columns.push(column);
    }

    for (let x = 0; x < maxX; x++) {
      for (let y = 0; y < maxY; y++) {
        for (const nx of [x - 1, x, x + 1].filter((v) => v >= 0 && v < maxX)) {
          for (const ny of [y - 1, y, y + 1].filter((v) => v >= 0 && v < maxY)) {
            if (nx !== x || ny !== y) this.columns[x][y].touch(this.columns[nx][ny]);
          }
        }
      }
    }

    if (!isSize) this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const column of this.columns) for (const cell of column) cell.lookAhead();
    for (const column of this.columns) for (const cell of column) cell.catchUp();
  }

  setState(newState: boolean[][]): void {
    this.columns.forEach((column, x) => {
      column.forEach((cell, y) => cell.light(newState[y][x]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.columns.forEach((column, x) => {
      column.forEach((cell, y) => {
        currentState[y][x] = cell.isLit();
      });
    });
  }

  toggleState(r: number, c: number): void {
    const picked = this.columns[r][c];
    picked.light(!picked.isLit());
  }
}
