import { Cell } from './Cell';

//////////////////////////////
// BOARD
//////////////////////////////
export class LifeBoard {
  readonly width: number;
  readonly height: number;
  private tiles: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const start = typeof source === 'number' ? null : source;
    this.height = start ? start.length : h;
    this.width = start ? start[0].length : (source as number);

    // ---- cells ----
    for (let y = 0; y < this.height; ++y) {
      this.tiles[y] = [];
      for (let x = 0; x < this.width; ++x) this.tiles[y][x] = new Cell(start ? start[y][x] : false);
    }

    // ---- neighbours ----
    for (let y = 0; y < this.height; ++y)
      for (let x = 0; x < this.width; ++x)
        for (let k = 0; k < 9; ++k) {
          const other = this.tiles[y - 1 + Math.floor(k / 3)]?.[x - 1 + (k % 3)];
          if (k !== 4 && other) this.tiles[y][x].include(other);
        }
  }

  nextGeneration(): void {
    for (const row of this.tiles) row.forEach((t) => t.evaluate());
    for (const row of this.tiles) row.forEach((t) => t.evolve());
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.height; ++y)
      for (let x = 0; x < this.width; ++x)
        this.tiles[y][x] = new Cell(newState[y][x]);
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.height; ++y)
      for (let x = 0; x < this.width; ++x)
        currentState[y][x] = this.tiles[y][x].isLive();
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].swap();
  }
}
