import { Cell } from './Cell';

export class LifeBoard {
  private static tiles: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const fromState = typeof widthOrState !== 'number';
    LifeBoard.tiles = fromState
      ? LifeBoard.generate(widthOrState[0].length, widthOrState.length)
      : LifeBoard.generate(widthOrState, h);
    if (fromState) this.setState(widthOrState);
  }

  private static generate(w: number, h: number): Cell[][] {
    const made = Array.from(Array(h), () => Array.from(Array(w), () => new Cell()));
    for (let y = 0; y < h; y += 1) {
      for (let x = 0; x < w; x += 1) {
        for (let ny = y - 1; ny <= y + 1; ny += 1) {
          for (let nx = x - 1; nx <= x + 1; nx += 1) {
            const outside = ny < 0 || nx < 0 || ny === h || nx === w;
            if (!outside && (ny !== y || nx !== x)) made[y][x].attach(made[ny][nx]);
          }
        }
      }
    }
    return made;
  }

  nextGeneration(): void {
    const everything = LifeBoard.tiles.flat();
    everything.forEach((tile) => tile.stage());
    everything.forEach((tile) => tile.publish());
  }

  setState(newState: boolean[][]): void {
    LifeBoard.tiles.forEach((row, y) => row.forEach((tile, x) => tile.setActive(newState[y][x])));
  }

  getState(currentState: boolean[][]): boolean[][] {
    const tiles = LifeBoard.tiles;
    return tiles.map((row) => row.map((tile) => tile.isActive()));
  }

  toggleState(r: number, c: number): void {
    const tile = LifeBoard.tiles[r][c];
    tile.setActive(!tile.isActive());
  }
}
