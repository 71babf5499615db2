import { Cell } from './Cell';

const OFFSETS = [
  { r: -1, c: -1 }, { r: -1, c: 0 }, { r: -1, c: 1 },
  { r: 0, c: -1 }, { r: 0, c: 1 },
  { r: 1, c: -1 }, { r: 1, c: 0 }, { r: 1, c: 1 },
];

function blank(w: number, h: number): boolean[][] {
  return Array.from({ length: h }, () => Array(w).fill(false));
}

export class LifeBoard {
  private tiles: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(init: number | boolean[][], h = 0) {
    const seed = typeof init === 'number' ? blank(init, h) : init;
    this.tiles = seed.map((row, r) => row.map((v, c) => new Cell(v, `${r},${c}`)));
    for (let r = 0; r < seed.length; r++) {
      for (let c = 0; c < seed[r].length; c++) {
        for (const o of OFFSETS) {
          const row = this.tiles[r + o.r];
          if (row && row[c + o.c]) this.tiles[r][c].linkTo(row[c + o.c]);
        }
      }
    }
  }

  nextGeneration(): void {
    this.tiles.flat().forEach(t => t.stage());
    this.tiles.flat().forEach(t => t.publish());
  }

  setState(newState: boolean[][]): void {
    this.tiles = newState.map((row, r) => row.map((v, c) => new Cell(v, `${r},${c}`)));
  }

  getState(currentState: boolean[][]): void {
    this.tiles.forEach((row, r) => {
      row.forEach((t, c) => {
        currentState[r][c] = t.value();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].invert();
  }
}
