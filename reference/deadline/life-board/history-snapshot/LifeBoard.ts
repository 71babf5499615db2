import { Cell } from './Cell';

class GridFactory {
  static blank(w: number, h: number): boolean[][] {
    const out: boolean[][] = [];
    for (let i = 0; i < h; i++) {
      out.push([]);
      for (let j = 0; j < w; j++) out[i].push(false);
    }
    return out;
  }

  static create(from: boolean[][]): Cell[][] {
    const grid = from.map((row) => row.map((b) => new Cell(b)));
    const lastRow = grid.length - 1;
    const lastCol = grid[0].length - 1;
    for (let i = 0; i <= lastRow; i++) {
      for (let j = 0; j <= lastCol; j++) {
        const top = i === 0 ? 0 : i - 1;
        const bottom = i === lastRow ? i : i + 1;
        const left = j === 0 ? 0 : j - 1;
        const right = j === lastCol ? j : j + 1;
        for (let p = top; p <= bottom; p++) {
          for (let q = left; q <= right; q++) {
            if (grid[p][q] !== grid[i][j]) grid[i][j].pushNeighbor(grid[p][q]);
          }
        }
      }
    }
    return grid;
  }
}

export class LifeBoard {
  private grid: Cell[][];
  private picture: boolean[][]; // for toString
  private generation = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.picture = GridFactory.blank(widthOrState, h);
    } else {
      this.picture = widthOrState.slice();
    }
    this.grid = GridFactory.create(this.picture);
  }

  nextGeneration(): void {
    for (const row of this.grid) for (const cell of row) cell.phase1();
    for (const row of this.grid) for (const cell of row) cell.phase2();
    this.generation++;
    this.getState(this.picture);
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[i].length; j++) {
        this.grid[i][j].turn(newState[i][j]);
      }
    }
    this.getState(this.picture);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[i].length; j++) {
        currentState[i][j] = this.grid[i][j].isOn();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].turn(!this.grid[r][c].isOn());
    this.getState(this.picture);
  }

  toString(): string {
    const lines = this.picture.map((row) => row.map((b) => (b ? 'X' : '_')).join(''));
    return 'Generation ' + this.generation + '\n' + lines.join('\n');
  }
}
