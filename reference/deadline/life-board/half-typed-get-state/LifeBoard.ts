import { Cell } from './Cell';

const FORWARD = [[0, 1], [1, -1], [1, 0], [1, 1]];

export class LifeBoard {
  private universe: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, widthOrState);
    } else {
      this.populate(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private populate(rows: number, columns: number): void {
    for (let r = 0; r < rows; r++) {
      this.universe[r] = [];
      for (let c = 0; c < columns; c++) this.universe[r][c] = new Cell();
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < columns; c++) {
        for (const [down, right] of FORWARD) {
          if (r + down >= rows || c + right < 0 || c + right >= columns) continue;
          const other = this.universe[r + down][c + right];
          this.universe[r][c].connectTo(other);
          other.connectTo(this.universe[r][c]);
        }
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.universe) row.forEach((cell) => cell.determineFate());
    for (const row of this.universe) row.forEach((cell) => cell.meetFate());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      newState[r].forEach((value, c) => this.universe[r][c].assign(value));
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.univ
  }

  toggleState(r: number, c: number): void {
    const chosen = this.universe[r][c];
    chosen.assign(!chosen.isAlive());
  }
}
