import { Cell } from './Cell';

export class LifeBoard {
  // columns[x][y] like in maths
  private columns: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const [xs, ys] = typeof widthOrState === 'number' ? [widthOrState, h] : [widthOrState[0].length, widthOrState.length];
    for (let x = 0; x < xs; x++) {
      this.columns[x] = [];
      for (let y = 0; y < ys; y++) this.columns[x][y] = new Cell();
    }
    for (let x = 0; x < xs; x++) {
      for (let y = 0; y < ys; y++) {
        for (let dx = -1; dx <= 1; dx++) {
          for (let dy = -1; dy <= 1; dy++) {
            const other = this.columns[x + dx]?.[y + dy];
            if (other && (dx || dy)) this.columns[x][y].join(other);
          }
        }
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const column of this.columns) column.forEach((cell) => cell.predict());
    for (const column of this.columns) column.forEach((cell) => cell.become());
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.columns.length; x++) {
      for (let y = 0; y < this.columns[x].length; y++) {
        this.columns[x][y].turn(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    // TODO how do you return it if its void??
  }

  toggleState(r: number, c: number): void {
    this.columns[r][c].invert();
  }
}
