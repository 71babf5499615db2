import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];
  private wall = new Cell(); // stays dead, used for off the edge

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.plant(widthOrState, widthOrState);
    } else {
      this.plant(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private at(r: number, c: number): Cell {
    return this.field[r]?.[c] ?? this.wall;
  }

  private plant(rows: number, cols: number): void {
    this.field = [...Array(rows)].map(() => [...Array(cols)].map(() => new Cell()));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.at(r, c).setEight([
          this.at(r - 1, c - 1), this.at(r - 1, c), this.at(r - 1, c + 1),
          this.at(r, c - 1),                        this.at(r, c + 1),
          this.at(r + 1, c - 1), this.at(r + 1, c), this.at(r + 1, c + 1),
        ]);
      }
    }
  }

  nextGeneration(): void {
    const everyone = this.field.flat();
    everyone.forEach((one) => one.decide());
    everyone.forEach((one) => one.advance());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++) {
      for (let c = 0; c < this.field[r].length; c++) {
        this.at(r, c).setOccupied(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): boolean[][] {
    return this.field.map((row) => row.map((one) => one.isOccupied()));
  }

  toggleState(r: number, c: number): void {
    this.at(r, c).setOccupied(!this.at(r, c).isOccupied());
  }
}
