import { Cell } from './Cell.ts';

export class LifeBoard {
  private table: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], second?: number) {
    const [w, h] = typeof first === 'number' ? [first, second!] : [first[0].length, first.length];
    for (let r = 0; r < h; r++) {
      this.table.push([]);
      for (let c = 0; c < w; c++) {
        const earlier: Cell[] = [];
        if (c > 0) earlier.push(this.table[r][c - 1]);
        if (r > 0) earlier.push(...this.table[r - 1].slice(Math.max(0, c - 1), c + 2));
        this.table[r].push(new Cell(earlier));
      }
    }
    if (typeof first !== 'number') this.setState(first);
  }

  nextGeneration(): void {
    const changing = this.table.flat().filter((cell) => cell.predict());
    for (const cell of changing) cell.evolve();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.table.length; r++) {
      for (let c = 0; c < this.table[r].length; c++) {
        if (this.table[r][c].live() !== newState[r][c]) this.table[r][c].invert();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.table.length; r++) {
      for (let c = 0; c < this.table[r].length; c++) {
        currentState[r][c] = this.table[r][c].live();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.table[r][c].invert();
  }
}
