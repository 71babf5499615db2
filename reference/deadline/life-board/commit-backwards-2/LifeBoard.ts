import { Cell } from './Cell';

export class LifeBoard {
  private layout: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.init(h, widthOrState);
      return;
    }
    this.init(widthOrState.length, widthOrState[0].length);
    this.setState(widthOrState);
  }

  private cellOrNull(r: number, c: number): Cell | null {
    if (r < 0 || r >= this.layout.length) return null;
    if (c < 0 || c >= this.layout[r].length) return null;
    return this.layout[r][c];
  }

  private init(rowCount: number, colCount: number): void {
    for (let r = 0; r < rowCount; r++) {
      this.layout[r] = Array.from({ length: colCount }, () => new Cell());
    }
    for (let r = 0; r < rowCount; r++) {
      for (let c = 0; c < colCount; c++) {
        const here = this.layout[r][c];
        here.fillSlot(0, this.cellOrNull(r - 1, c - 1));
        here.fillSlot(1, this.cellOrNull(r - 1, c));
        here.fillSlot(2, this.cellOrNull(r - 1, c + 1));
        here.fillSlot(3, this.cellOrNull(r, c - 1));
        here.fillSlot(4, this.cellOrNull(r, c + 1));
        here.fillSlot(5, this.cellOrNull(r + 1, c - 1));
        here.fillSlot(6, this.cellOrNull(r + 1, c));
        here.fillSlot(7, this.cellOrNull(r + 1, c + 1));
      }
    }
  }

  nextGeneration(): void {
    this.layout.flat().forEach((cell) => cell.workOutNextGen());
    this.layout.flat().forEach((cell) => cell.moveOn());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.layout[r][c].setTo(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.layout.length; r++) {
      currentState.push(this.layout[r].map((cell) => cell.isAlive()));
    }
  }

  toggleState(r: number, c: number): void {
    this.layout[r][c].setTo(!this.layout[r][c].isAlive());
  }
}
