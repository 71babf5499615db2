import { Cell, Dir } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, h, () => true);
    } else {
      this.populate(widthOrState[0].length, widthOrState.length, (r, c) => widthOrState[r][c]);
    }
  }

  private populate(width: number, height: number, initial: (r: number, c: number) => boolean): void {
    for (let r = 0; r < height; r++) {
      this.field.push([]);
      for (let c = 0; c < width; c++) {
        this.field[r].push(new Cell(initial(r, c)));
      }
    }
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        const here = this.field[r][c];
        here.attach(Dir.N, this.at(r - 1, c));
        here.attach(Dir.NE, this.at(r - 1, c + 1));
        here.attach(Dir.E, this.at(r, c + 1));
        here.attach(Dir.SE, this.at(r + 1, c + 1));
        here.attach(Dir.S, this.at(r + 1, c));
        here.attach(Dir.SW, this.at(r + 1, c - 1));
        here.attach(Dir.W, this.at(r, c - 1));
        here.attach(Dir.NW, this.at(r - 1, c - 1));
      }
    }
  }

  /** The cell at (r, c), or null off the board. */
  private at(r: number, c: number): Cell | null {
    return this.field[r]?.[c] ?? null;
  }

  public nextGeneration(): void {
    for (const row of this.field) {
      row.forEach((cell) => cell.evaluate());
    }
    for (const row of this.field) {
      row.forEach((cell) => cell.transition());
    }
  }

  public setState(newState: boolean[][]): void {
    for (const [r, row] of this.field.entries()) {
      row.forEach((cell, c) => cell.setAlive(newState[r][c]));
    }
  }

  public getState(currentState: boolean[][]): boolean[][] {
    return this.field.map((row) => row.map((cell) => cell.isAlive()));
  }

  public toggleState(r: number, c: number): void {
    const cell = this.field[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
