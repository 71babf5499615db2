import { Cell } from './Cell';

// I put a frame of dead cells round the outside so that every real cell has 8 neighbours.
export class LifeBoard {
  private padded: Cell[][] = [];
  private rows: number;
  private cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    [this.rows, this.cols] = typeof source === 'number' ? [h, source] : [source.length, source[0].length];

    const p = this.padded;
    for (let i = 0; i < this.rows + 2; i++) {
      p.push([]);
      for (let j = 0; j < this.cols + 2; j++) {
        p[i].push(new Cell());
      }
    }

    for (let i = 1; i <= this.rows; i++) {
      for (let j = 1; j < this.cols; j++) {
        p[i][j].surround([
          p[i - 1][j - 1], p[i - 1][j], p[i - 1][j + 1],
          p[i][j - 1],                  p[i][j + 1],
          p[i + 1][j - 1], p[i + 1][j], p[i + 1][j + 1],
        ]);
      }
    }

    if (typeof source !== 'number') {
      this.setState(source);
    }
  }

  public nextGeneration(): void {
    for (let i = 1; i <= this.rows; i++) {
      for (let j = 1; j <= this.cols; j++) {
        this.padded[i][j].predict();
      }
    }
    for (let i = 1; i <= this.rows; i++) {
      for (let j = 1; j <= this.cols; j++) {
        this.padded[i][j].settle();
      }
    }
  }

  public setState(newState: boolean[][]): void {
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.cols; j++) {
        this.padded[i + 1][j + 1].setLiving(newState[i][j]);
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.cols; j++) {
        currentState[i][j] = this.padded[i + 1][j + 1].isLiving();
      }
    }
  }

  public toggleState(r: number, c: number): void {
    this.padded[r][c].invert();
  }
}
