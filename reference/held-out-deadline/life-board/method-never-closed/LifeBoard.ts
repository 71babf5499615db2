import { Cell } from './Cell';

export class LifeBoard {
  private layout: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // step 1 size
    let rowTotal = h;
    let colTotal = 0;
    if (typeof widthOrState === 'number') {
        colTotal = widthOrState;
    }
    else {
      rowTotal = widthOrState.length;
      colTotal = widthOrState[0].length;
    }
    // step 2 cells
    for (let r = 0; r < rowTotal; r++) {
        this.layout.push([]);
        for (let c = 0; c < colTotal; c++) {
          this.layout[r].push(new Cell());
        }
    }
    // step 3 neighbours
    for (let r = 0; r < rowTotal; r++) {
      for (let c = 0; c < colTotal; c++) {
          const firstR = r === 0 ? 0 : r - 1;
          const lastR = r === rowTotal - 1 ? r : r + 1;
          const firstC = c === 0 ? 0 : c - 1;
          const lastC = c === colTotal - 1 ? c : c + 1;
          for (let r2 = firstR; r2 <= lastR; r2++) {
            for (let c2 = firstC; c2 <= lastC; c2++) {
              if (r2 !== r || c2 !== c) this.layout[r][c].addToGroup(this.layout[r2][c2]);
            }
          }
      }
    }
    // step 4 starting state
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const cell of this.layout.flat()) {
        cell.vote();
    }
    for (const cell of this.layout.flat()) {
      cell.accept();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.layout.length; r++) {
      for (let c = 0; c < this.layout[r].length; c++) {
        this.layout[r][c].setActive(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.layout.length; r++) {
        for (let c = 0; c < this.layout[r].length; c++) {
          currentState[r][c] = this.layout[r][c].isActive();
        }
    }
  }

  toggleState(r: number, c: number): void {
      this.layout[r][c].setActive(!this.layout[r][c].isActive());
  }
}
