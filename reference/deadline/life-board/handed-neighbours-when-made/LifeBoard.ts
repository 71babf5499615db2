import { Cell } from './Cell';

export class LifeBoard {
  #cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.#build(h, widthOrState);
    } else {
      this.#build(widthOrState.length, widthOrState[0].length);
    }
  }

  #build(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.#cells.push([]);
      for (let c = 0; c < cols; c++) {
        this.#cells[r].push(new Cell(this.#lookAround(r, c)));
      }
    }
  }

  // ?. stops it crashing at the edges
  #lookAround(r: number, c: number): Cell[] {
    const found: Cell[] = [];
    for (let i = -1; i < 2; i++) {
      for (let j = -1; j < 2; j++) {
        const other = this.#cells[r + i]?.[c + j];
        if (other && (i || j)) found.push(other);
      }
    }
    return found;
  }

  nextGeneration(): void {
    this.#cells.flat().forEach((x) => x.decide());
    this.#cells.flat().forEach((x) => x.advance());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => this.#cells[r][c].assign(v)));
  }

  getState(currentState: boolean[][]): void {
    this.#cells.forEach((row, r) => row.forEach((x, c) => { currentState[r][c] = x.living(); }));
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].flip();
  }
}
