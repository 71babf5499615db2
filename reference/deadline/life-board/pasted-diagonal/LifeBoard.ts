import Cell from './Cell';

export class LifeBoard {
  private tiles: Cell[][];

  constructor(wOrS: number | boolean[][], h = 0) {
    const [rows, cols] = typeof wOrS === 'number' ? [h, wOrS] : [wOrS.length, wOrS[0].length];
    this.tiles = new Array(rows).fill(0).map(() => new Array(cols).fill(0).map(() => new Cell()));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const t = this.tiles[r][c];
        this.tryAdd(t, r - 1, c - 1); // up left
        this.tryAdd(t, r - 1, c); // up
        this.tryAdd(t, r - 1, c + 1); // up right
        this.tryAdd(t, r, c - 1); // left
        this.tryAdd(t, r, c + 1); // right
        this.tryAdd(t, r + 1, c - 1); // down left
        this.tryAdd(t, r + 1, c); // down
        this.tryAdd(t, r + 1, c - 1); // down right
      }
    }
    if (typeof wOrS !== 'number') this.setState(wOrS);
  }

  private tryAdd(t: Cell, r: number, c: number): void {
    if (this.tiles[r] !== undefined && this.tiles[r][c] !== undefined) t.touch(this.tiles[r][c]);
  }

  nextGeneration(): void {
    const list = this.tiles.flat();
    list.forEach((t) => t.stage());
    list.forEach((t) => t.finish());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => this.tiles[r][c].assign(v)));
  }

  getState(currentState: boolean[][]): void {
    this.tiles.forEach((row, r) => row.forEach((t, c) => (currentState[r][c] = t.value())));
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].assign(!this.tiles[r][c].value());
  }
}
