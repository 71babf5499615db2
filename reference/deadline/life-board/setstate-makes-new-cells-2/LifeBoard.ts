import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(init: number | boolean[][], h = 0) {
    const rows = typeof init === 'number' ? h : init.length;
    const cols = typeof init === 'number' ? init : init[0].length;
    for (let r = 0; r < rows; r++) {
      this.field[r] = [];
      for (let c = 0; c < cols; c++) {
        this.field[r][c] = new Cell(typeof init !== 'number' && init[r][c], `${r},${c}`);
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const r2 of [r - 1, r, r + 1]) {
          for (const c2 of [c - 1, c, c + 1]) {
            const onBoard = r2 > -1 && r2 < rows && c2 > -1 && c2 < cols;
            const isMe = r2 === r && c2 === c;
            if (onBoard && !isMe) this.field[r][c].touch(this.field[r2][c2]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.field.forEach(row => row.forEach(cell => cell.before()));
    this.field.forEach(row => row.forEach(cell => cell.after()));
    // console.log(this.field.join('\n'));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.field[r][c] = new Cell(newState[r][c], `${r},${c}`);
      }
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
    this.field[r][c].toggle();
  }
}
