import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];
  private outside = new Cell(); // pretend cell for off the edge, always dead

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let pattern: boolean[][] = [];
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) pattern.push(Array(widthOrState).fill(false));
    } else {
      pattern = widthOrState;
    }

    for (const line of pattern) {
      this.field.push(line.map(b => new Cell(b)));
    }

    for (let i = 0; i < this.field.length; i++) {
      for (let j = 0; j < this.field[i].length; j++) {
        for (let p = -1; p <= 1; p++) {
          for (let q = -1; q <= 1; q++) {
            if (p != 0 || q != 0) this.field[i][j].addToRing(this.at(i + p, j + q));
          }
        }
      }
    }
  }

  private at(i: number, j: number): Cell {
    if (i < 0 || i >= this.field.length) return this.outside;
    if (j < 0 || j >= this.field[i].length) return this.outside;
    return this.field[i][j];
  }

  nextGeneration(): void {
    for (const line of this.field) for (const c of line) c.runRules();
    for (const line of this.field) for (const c of line) c.settle();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      // TODO finish this
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.field.length; i++) {
      for (let j = 0; j < this.field[i].length; j++) {
        currentState[i][j] = this.at(i, j).isOn();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.at(r, c).setOn(!this.at(r, c).isOn());
  }
}
