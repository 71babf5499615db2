import { Cell } from './Cell';

// pixels[x][y] like in the graphics lab
export class LifeBoard {
  private pixels: Cell[][] = [];
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    this.width = arg instanceof Array ? arg[0].length : arg;
    this.height = arg instanceof Array ? arg.length : h;
    for (let x = 0; x < this.width; x++) {
      const column: Cell[] = [];
      for (let y = 0; y < this.height; y++) column.push(new Cell());
      this.pixels.push(column);
    }
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) this.pixels[x][y].setRing(this.ringOf(x, y));
    }
    if (arg instanceof Array) this.setState(arg);
  }

  private ringOf(x: number, y: number): Cell[] {
    const points = [
      { x: x - 1, y: y - 1 }, { x: x, y: y - 1 }, { x: x + 1, y: y - 1 },
      { x: x - 1, y: y },                         { x: x + 1, y: y },
      { x: x - 1, y: y + 1 }, { x: x, y: y + 1 }, { x: x + 1, y: y + 1 },
    ];
    return points
      .filter((p) => p.x >= 0 && p.y >= 0 && p.x < this.width && p.y < this.height)
      .map((p) => this.pixels[p.x][p.y]);
  }

  nextGeneration(): void {
    for (const column of this.pixels) column.forEach((p) => p.beforeFrame());
    for (const column of this.pixels) column.forEach((p) => p.afterFrame());
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) this.pixels[x][y].fill(newState[y][x]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) currentState[y][x] = this.pixels[x][y].isFilled();
    }
  }

  toggleState(r: number, c: number): void {
    this.pixels[r][c].invert();
  }
}
