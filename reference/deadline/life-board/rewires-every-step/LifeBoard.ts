import { Cell } from './Cell';

export class LifeBoard {
  private tiles: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w = 0;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      h = widthOrState.length;
      w = widthOrState.length;
    }
    for (let r = 0; r < h; r++) {
      this.tiles[r] = [];
      for (let c = 0; c < w; c++) this.tiles[r][c] = new Cell();
    }
    this.updateLinks();
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  private tileAt(r: number, c: number): Cell | null {
    if (r < 0 || c < 0 || r >= this.tiles.length || c >= this.tiles[r].length) return null;
    return this.tiles[r][c];
  }

  private updateLinks(): void {
    this.tiles.forEach((row, r) => {
      row.forEach((tile, c) => {
        for (let i = -1; i <= 1; i++) {
          for (let j = -1; j <= 1; j++) {
            const t = this.tileAt(r + i, c + j);
            if (t !== null && t !== tile) tile.addLink(t);
          }
        }
      });
    });
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // so the cells see the latest values
    this.updateLinks();
    this.tiles.flat().forEach(t => t.firstPass());
    this.tiles.flat().forEach(t => t.secondPass());
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.tiles.forEach((row, r) => row.forEach((t, c) => t.setOccupied(newState[r][c])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.tiles.forEach((row, r) => row.forEach((t, c) => { currentState[r][c] = t.isOccupied(); }));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const t = this.tiles[r][c];
    t.setOccupied(t.isOccupied() ? false : true);
  }
}
