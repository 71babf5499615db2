import { Cell } from './Cell';

/** The whole game. */
export class LifeBoard {
  private readonly colony: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const rowCount = typeof source === 'number' ? h : source.length;
    const columnCount = typeof source === 'number' ? source : source[0].length;
    for (let row = 0; row < rowCount; row++) {
      this.colony.push(new Array(columnCount).fill(0).map(() => new Cell()));
    }
    this.colony.forEach((cells, row) => cells.forEach((_, column) => this.introduce(row, column)));
    if (typeof source !== 'number') {
      this.setState(source);
    }
  }

  /** Tells one cell about its neighbours. */
  private introduce(row: number, column: number): void {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = column - 1; c <= column + 1; c++) {
        if (r === row && c === column) {
          break;
        }
        if (r in this.colony && c in this.colony[r]) {
          this.colony[row][column].putBeside(this.colony[r][c]);
        }
      }
    }
  }

  /** One turn. */
  nextGeneration(): void {
    const everyone = this.colony.flat();
    everyone.forEach(cell => cell.predict());
    everyone.forEach(cell => cell.evolve());
  }

  /** Copies in. */
  setState(newState: boolean[][]): void {
    this.colony.forEach((cells, r) => cells.forEach((cell, c) => cell.setLiving(newState[r][c])));
  }

  /** Copies out. */
  getState(currentState: boolean[][]): void {
    this.colony.forEach((cells, r) => cells.forEach((cell, c) => (currentState[r][c] = cell.isLiving())));
  }

  /** Flips one. */
  toggleCell(r: number, c: number): void {
    this.colony[r][c].setLiving(!this.colony[r][c].isLiving());
  }
}

const test = new LifeBoard(3, 3);
test.nextGeneration();
console.log('did not crash');
