import { Cell } from './Cell';

export class LifeBoard {
  private tiles: Cell[][] = [];
  private R: number;
  private C: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.R = typeof widthOrState == 'number' ? h : widthOrState.length;
    this.C = typeof widthOrState == 'number' ? widthOrState : widthOrState[0].length;
    for (let i = 0; i < this.R; i++) {
      this.tiles[i] = [];
      for (let j = 0; j < this.C; j++) {
        this.tiles[i][j] = new Cell(typeof widthOrState != 'number' && widthOrState[i][j]);
      }
    }
    for (let i = 0; i < this.R; i++) {
      for (let j = 0; j < this.C; j++) {
        this.tiles[i][j].setGroup(this.groupFor(i, j));
      }
    }
  }

  private groupFor(i: number, j: number): Cell[] {
    const t = this.tiles;
    const bottom = this.R - 1;
    const right = this.C - 1;
    // corners
    if (i == 0 && j == 0) return [t[0][1], t[1][0], t[1][1]];
    if (i == 0 && j == right) return [t[0][j-1], t[1][j-1], t[1][j]];
    if (i == bottom && j == 0) return [t[i-1][0], t[i-1][1], t[i][1]];
    if (i == bottom && j == right) return [t[i-1][j-1], t[i-1][j], t[i][j-1]];
    // sides
    if (i == 0) return [t[0][j-1], t[0][j+1], t[1][j-1], t[1][j], t[1][j+1]];
    if (i == bottom) return [t[i][j-1], t[i][j+1], t[i-1][j-1], t[i-1][j], t[i-1][j+1]];
    if (j == 0) return [t[i-1][0], t[i+1][0], t[i-1][1], t[i][1], t[i+1][1]];
    if (j == right) return [t[i-1][j], t[i+1][j], t[i-1][j-1], t[i][j-1], t[i+1][j-1]];
    // middle
    return [t[i-1][j-1], t[i-1][j], t[i-1][j+1], t[i][j-1], t[i][j+1], t[i+1][j-1], t[i+1][j], t[i+1][j+1]];
  }

  nextGeneration(): void {
    for (let i = 0; i < this.R; i++) {
      for (let j = 0; j < this.C; j++) this.tiles[i][j].getReady();
    }
    for (let i = 0; i < this.R; i++) {
      for (let j = 0; j < this.C; j++) this.tiles[i][j].goNext();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.R; i++) {
      for (let j = 0; j < this.C - 1; j++) this.tiles[i][j].setFull(newState[i][j]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.R; i++) {
      for (let j = 0; j < this.C; j++) currentState[i][j] = this.tiles[i][j].isFull();
    }
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].setFull(!this.tiles[r][c].isFull());
  }
}
