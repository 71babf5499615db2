import { Cell } from './Cell';

export class LifeBoard {
  private area: Array<Array<Cell>> = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], y = 0) {
    // step 1: size
    const wide = typeof x == 'number' ? x : x[0].length;
    const tall = typeof x == 'number' ? y : x.length;
    // step 2: cells
    for (let r = 0; r < tall; r++) {
      this.area[r] = [];
      for (let c = 0; c < wide; c++) this.area[r][c] = new Cell();
    }
    // step 3: neighbours
    for (let r = 0; r < tall; r++) {
      for (let c = 0; c < wide; c++) {
        for (let i = -1; i <= 1; i++) {
          for (let j = -1; j <= 1; j++) {
            if (r + i < 0 || r + i >= tall) continue;
            if (c + j < 0 || c + j >= wide) continue;
            this.area[r][c].pushNeighb(this.area[r + i][c + j]);
          }
        }
      }
    }
    // step 4: starting pattern
    if (typeof x != 'number') this.setState(x);
  }

  nextGeneration(): void {
    this.area.forEach(function (row) {
      for (const cell of row) cell.figureOut();
    });
    this.area.forEach(function (row) {
      for (const cell of row) cell.switchOver();
    });
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      for (let c = 0; c < this.area[r].length; c++) {
        this.area[r][c].setCur(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      for (let c = 0; c < this.area[r].length; c++) {
        this.area[r][c].setCur(currentState[r][c]);
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.area[r][c].toggle();
  }

  toString(): string {
    return this.area.map((row) => row.join('')).join('\n');
  }
}

// blinker
const demo = new LifeBoard(5, 5);
demo.toggleState(2, 1);
demo.toggleState(2, 2);
demo.toggleState(2, 3);
demo.nextGeneration();
process.stdout.write(demo.toString() + '\n');
