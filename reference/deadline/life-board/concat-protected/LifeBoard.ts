import { Cell } from './Cell';

export class LifeBoard {
  // ---------- fields ----------
  protected columns: Cell[][] = [];
  protected w: number;
  protected h: number;

  // ---------- setup ----------
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.h = typeof widthOrState === 'number' ? h : widthOrState.length;
    // stored as columns[x][y]
    for (let x = 0; x < this.w; x++) {
      this.columns[x] = [];
      for (let y = 0; y < this.h; y++) this.columns[x][y] = new Cell();
    }
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        for (let nx = x - 1; nx <= x + 1; nx++) {
          for (let ny = y - 1; ny <= y + 1; ny++) {
            if (nx < 0 || ny < 0 || nx >= this.w || ny >= this.h || (nx == x && ny == y)) continue;
            this.columns[x][y].addToRing(this.columns[nx][ny]);
          }
        }
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  // ---------- game ----------
  nextGeneration(): void {
    for (const col of this.columns) for (const cell of col) cell.predict();
    for (const col of this.columns) for (const cell of col) cell.evolve();
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.w; x++) {
      for (let y = 0; y < this.h; y++) {
        if (newState[y][x]) this.columns[x][y].revive();
        else this.columns[x][y].kill();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    // for each x and y
    //   put the cell into currentState somehow (no return??)
  }

  toggleState(r: number, c: number): void {
    const cell = this.columns[c][r];
    if (cell.isAlive()) cell.kill();
    else cell.revive();
  }
}
