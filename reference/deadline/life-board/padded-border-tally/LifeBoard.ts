import { Cell } from './Cell';

/* The array is 2 bigger each way. The outside cells are always dead,
   so every real cell gets 8 neighbours. */
export class LifeBoard {
  private readonly padded: Cell[][] = [];
  private readonly across: number;
  private readonly down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.across = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.down = typeof widthOrState === 'number' ? h : widthOrState.length;
    const p = this.padded;
    for (let i = 0; i < this.down + 2; i++) {
      p.push(Array.from({ length: this.across + 2 }, () => new Cell()));
    }
    for (let i = 1; i <= this.down; i++) {
      for (let j = 1; j <= this.across; j++) {
        p[i][j].surround([
          p[i - 1][j - 1], p[i - 1][j], p[i - 1][j + 1],
          p[i][j - 1], p[i][j + 1],
          p[i + 1][j - 1], p[i + 1][j], p[i + 1][j + 1],
        ]);
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.down; i++)
      for (let j = 1; j <= this.across; j++) this.padded[i][j].phaseOne();
    for (let i = 1; i <= this.down; i++)
      for (let j = 1; j <= this.across; j++) this.padded[i][j].phaseTwo();
  }

  setState(newState: boolean[][]): void {
    for (let i = 1; i <= this.down; i++)
      for (let j = 1; j <= this.across; j++) this.padded[i][j].makeLive(newState[i - 1][j - 1]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 1; i <= this.down; i++)
      for (let j = 1; j <= this.across; j++) currentState[i - 1][j - 1] = this.padded[i][j].live();
  }

  toggleState(r: number, c: number): void {
    const cell = this.padded[r][c];
    cell.makeLive(!cell.live());
  }
}
