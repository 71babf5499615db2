import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.field =
      typeof widthOrState === 'number'
        ? LifeBoard.build(h, widthOrState)
        : LifeBoard.build(widthOrState.length, widthOrState[0].length, widthOrState);
  }

  private static build(rows: number, cols: number, from?: boolean[][]): Cell[][] {
    const out: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      out[r] = [];
      for (let c = 0; c < cols; c++) {
        out[r][c] = from ? new Cell(from[r][c]) : new Cell();
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let up = -1; up <= 1; up++) {
          for (let side = -1; side <= 1; side++) {
            const notMe = up !== 0 && side !== 0;
            const inside = r + up >= 0 && r + up < rows && c + side >= 0 && c + side < cols;
            if (notMe && inside) out[r][c].register(out[r + up][c + side]);
          }
        }
      }
    }
    return out;
  }

  nextGeneration(): void {
    const answers = this.field.map((row) => row.map((cell) => cell.shouldLive()));
    for (let r = 0; r < answers.length; r++) {
      for (let c = 0; c < answers[r].length; c++) {
        this.field[r][c].become(answers[r][c]);
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newSt
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++) {
      for (let c = 0; c < this.field[r].length; c++) {
        currentState[r][c] = this.field[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].become(!this.field[r][c].isAlive());
  }
}
