import { Cell } from './Cell';

const STEPS: { up: number; left: number }[] = [];
for (const up of [1, 0, -1]) {
  for (const left of [1, 0, -1]) {
    if (up || left) STEPS.push({ up, left });
  }
}

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      throw new Error('Not implemented');
    }
    this.field = widthOrState.map((line) => line.map((b) => new Cell(b)));
    this.connectAll();
  }

  private connectAll() {
    for (const step of STEPS) {
      for (let r = 0; r < this.field.length; r++) {
        if (!(r - step.up in this.field)) continue;
        const line = this.field[r - step.up];
        for (let c = 0; c < line.length; c++) {
          if (c - step.left in line) this.field[r][c].touch(line[c - step.left]);
        }
      }
    }
  }

  nextGeneration(): void {
    const waiting: Cell[] = [];
    for (const line of this.field) {
      for (const cell of line) {
        cell.lookUp();
        waiting.push(cell);
      }
    }
    while (waiting.length > 0) waiting.pop()!.roll();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++)
      for (let c = 0; c < this.field[r].length; c++) this.field[r][c].poke(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++)
      for (let c = 0; c < this.field[r].length; c++) currentState[r][c] = this.field[r][c].peek();
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].poke(!this.field[r][c].peek());
  }
}
