import { Cell } from './Cell';

export class LifeBoard {
  private readonly squares: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], h = 0) {
    if (Array.isArray(first)) {
      this.build(first[0].length, first.length);
      this.setState(first);
    } else {
      this.build(first, h);
    }
  }

  /** Links go both ways, so each new cell only needs the ones made before it. */
  private build(width: number, height: number): void {
    for (let y = 0; y < height; y++) {
      const row: Cell[] = [];
      for (let x = 0; x < width; x++) {
        const fresh = new Cell();
        if (x > 0) fresh.link(row[x - 1]);
        if (y > 0) {
          for (const above of this.squares[y - 1].slice(Math.max(x - 1, 0), x + 2)) {
            fresh.link(above);
          }
        }
        row.push(fresh);
      }
      this.squares.push(row);
    }
  }

  private visit(action: (cell: Cell, y: number, x: number) => void): void {
    this.squares.forEach((row, y) => row.forEach((cell, x) => action(cell, y, x)));
  }

  nextGeneration(): void {
    this.visit((cell) => cell.prepare());
    this.visit((cell) => cell.commit());
  }

  setState(newState: boolean[][]): void {
    this.visit((cell, y, x) => cell.write(newState[y][x]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((cell, y, x) => (currentState[y][x] = cell.read()));
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].flip();
  }
}
