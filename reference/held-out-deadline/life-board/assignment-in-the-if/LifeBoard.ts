import { Cell } from './Cell';

// clockwise from the top
const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, 1, 1, 1, 0, -1, -1, -1];

export class LifeBoard {
  private lights: Cell[][] = [];
  private tall: number;
  private wide: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // work out which constructor it is
    const isSize = typeof widthOrState === 'number';
    this.tall = isSize ? h : widthOrState.length;
    this.wide = isSize ? widthOrState : widthOrState[0].length;
    // make the cells
    for (let r = 0; r < this.tall; r++) {
      this.lights[r] = [];
      for (let c = 0; c < this.wide; c++) {
        this.lights[r][c] = new Cell();
      }
    }
    // then hook them up
    for (let r = 0; r < this.tall; r++) {
      for (let c = 0; c < this.wide; c++) {
        for (let d = 0; d < 8; d++) {
          this.lights[r][c].fillSlot(d, this.find(r + DR[d], c + DC[d]));
        }
      }
    }
    if (!isSize) {
      this.setState(widthOrState);
    }
  }

  private find(r: number, c: number): Cell | null {
    if (r < 0 || c < 0 || r >= this.tall || c >= this.wide) {
      return null;
    }
    return this.lights[r][c];
  }

  nextGeneration(): void {
    // has to be two loops!!
    for (const cell of this.lights.flat()) {
      cell.prepare();
    }
    for (const cell of this.lights.flat()) {
      cell.finish();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.tall; r++) {
      for (let c = 0; c < this.wide; c++) {
        this.lights[r][c].setLit(newState[r][c]);
      }
    }
  }

  // basically the same as setState
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.tall; r++) {
      for (let c = 0; c < this.wide; c++) {
        this.lights[r][c].setLit(currentState[r][c]);
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.lights[r][c].setLit(!this.lights[r][c].isLit());
  }
}
