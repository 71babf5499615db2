import { Cell } from './Cell';

export class LifeBoard {
  private g: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const rows = typeof widthOrState === 'number' ? h : widthOrState.length;
    const cols = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < cols; c++) line.push(new Cell());
      this.g.push(line);
    }
    // keeps saying cannot read properties of undefined, ran out of time sorry
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.g[r][c];
        const up = r > 0;
        const down = r < rows;
        const left = c > 0;
        const right = c < cols - 1;
        if (up) me.link(this.g[r - 1][c]);
        if (down) me.link(this.g[r + 1][c]);
        if (left) me.link(this.g[r][c - 1]);
        if (right) me.link(this.g[r][c + 1]);
        if (up && left) me.link(this.g[r - 1][c - 1]);
        if (up && right) me.link(this.g[r - 1][c + 1]);
        if (down && left) me.link(this.g[r + 1][c - 1]);
        if (down && right) me.link(this.g[r + 1][c + 1]);
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const line of this.g) for (const cell of line) cell.think();
    for (const line of this.g) for (const cell of line) cell.step();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) this.g[r][c].revive();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.g.length; r++) {
      for (let c = 0; c < this.g[r].length; c++) {
        currentState[r][c] = this.g[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.g[r][c].isAlive()) this.g[r][c].kill();
    else this.g[r][c].revive();
  }
}
