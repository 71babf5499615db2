import { Cell } from './Cell';

export class LifeBoard {
  private tiles: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.layTiles(widthOrState, h);
    } else {
      this.layTiles(widthOrState[0].length, widthOrState.length);
    }
  }

  private tileAt(r: number, c: number): Cell | undefined {
    return this.tiles[r] ? this.tiles[r][c] : undefined;
  }

  private layTiles(wide: number, tall: number) {
    for (let r = 0; r < tall; r++) {
      this.tiles.push([]);
      for (let c = 0; c < wide; c++) {
        const tile = new Cell();
        this.tiles[r].push(tile);
        for (let up = -1; up <= 1; up++) {
          for (let side = -1; side <= 1; side++) {
            if (up != 0 || side != 0) tile.touch(this.tileAt(r + up, c + side));
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.tiles.map(row => row.map(t => t.plan()));
    this.tiles.map(row => row.map(t => t.act()));
  }

  setState(newState: boolean[][]): void {
    this.tiles.map((row, r) => row.map((t, c) => t.light(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.tiles.map((row, r) => row.map((t, c) => (currentState[r][c] = t.isLit())));
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].light(!this.tiles[r][c].isLit());
  }
}
