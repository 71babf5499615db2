import { Cell } from './Cell';

// Idea from the lab: put a ring of dead cells round the outside
// so that every real cell has exactly 8 neighbours.
export class LifeBoard {
  private padded: Cell[][] = [];
  private realW: number;
  private realH: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.realW = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.realH = typeof widthOrState === 'number' ? h : widthOrState.length;

    const p = this.padded;
    for (let i = 0; i < this.realH + 2; i++) {
      p.push([]);
      for (let j = 0; j < this.realW + 2; j++) p[i].push(new Cell());
    }

    for (let i = 1; i <= this.realH; i++) {
      for (let j = 1; j <= this.realW; j++) {
        p[i][j].surroundWith([
          p[i - 1][j - 1], p[i - 1][j], p[i - 1][j + 1],
          p[i][j - 1],                  p[i][j + 1],
          p[i + 1][j - 1], p[i + 1][j], p[i + 1][j + 1],
        ]);
      }
    }

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.realH; i++) {
      // first everyone gets ready
      for (let j = 1; j <= this.realW; j++) {
        this.padded[i][j].getReady();
      }
      // then everyone changes
      for (let j = 1; j <= this.realW; j++) {
        this.padded[i][j].jump();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.realH; i++) {
      for (let j = 0; j < this.realW; j++) {
        this.padded[i + 1][j + 1].light(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.realH; i++) {
      for (let j = 0; j < this.realW; j++) {
        currentState[i][j] = this.padded[i + 1][j + 1].isLit();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const picked = this.padded[r][c];
    picked.light(!picked.isLit());
  }
}
