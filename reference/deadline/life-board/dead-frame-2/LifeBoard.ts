import { Cell } from './Cell';

/*
 * The array has a frame of dead cells all the way round,
 * so every real cell gets eight neighbours.
 */
export class LifeBoard {
  private cells: Cell[][] = [];
  private W: number;
  private H: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const sized = typeof widthOrState === 'number';
    this.W = sized ? widthOrState : widthOrState[0].length;
    this.H = sized ? h : widthOrState.length;

    for (let i = 0; i < this.H + 2; i++) {
      this.cells[i] = [];
      for (let j = 0; j < this.W + 2; j++) {
        this.cells[i][j] = new Cell();
      }
    }

    const g = this.cells;
    for (let i = 1; i <= this.H; i++) {
      for (let j = 1; j <= this.W; j++) {
        g[i][j].setNeighbours([
          g[i - 1][j - 1], g[i - 1][j], g[i - 1][j + 1],
          g[i][j - 1],                  g[i][j + 1],
          g[i + 1][j - 1], g[i + 1][j], g[i + 1][j + 1],
        ]);
      }
    }

    if (!sized) this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.H; i++) {
      for (let j = 1; j <= this.W; j++) {
        this.cells[i][j].planStep();
      }
    }
    for (let i = 1; i < this.H; i++) {
      for (let j = 1; j <= this.W; j++) {
        this.cells[i][j].takeStep();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.H; i++) {
      for (let j = 0; j < this.W; j++) {
        this.cells[i + 1][j + 1].write(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.H; i++) {
      for (let j = 0; j < this.W; j++) {
        if (this.cells[i + 1][j + 1].read()) {
          currentState[i][j] = true;
        }
      }
    }
  }

  toggleState(r: number, c: number): void {
    const target = this.cells[r][c];
    target.write(!target.read());
  }
}
