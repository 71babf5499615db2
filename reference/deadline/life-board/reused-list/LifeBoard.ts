import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const height = typeof source === 'number' ? h : source.length;
    const width = typeof source === 'number' ? source : source[0].length;
    this.createCells(width, height);
    this.connectCells(width, height);
    if (typeof source !== 'number') this.setState(source);
  }

  private createCells(width: number, height: number): void {
    for (let r = 0; r < height; r++) {
      this.matrix.push(Array.from({ length: width }, () => new Cell()));
    }
  }

  private connectCells(width: number, height: number): void {
    let found: Cell[] = [];
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        found.length = 0;
        for (const dr of [-1, 0, 1]) {
          for (const dc of [-1, 0, 1]) {
            const other = this.matrix[r + dr]?.[c + dc];
            if (other && other !== this.matrix[r][c]) found.push(other);
          }
        }
        this.matrix[r][c].setSurrounding(found);
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.matrix.flat()) cell.stage();
    for (const cell of this.matrix.flat()) cell.publish();
  }

  setState(newState: boolean[][]): void {
    let r = 0;
    for (const row of newState) {
      let c = 0;
      for (const entry of row) {
        this.matrix[r][c].assign(entry);
        c++;
      }
      r++;
    }
  }

  getState(currentState: boolean[][]): void {
    let r = 0;
    for (const row of currentState) {
      let c = 0;
      for (let entry of row) {
        entry = this.matrix[r][c].value();
        c++;
      }
      r++;
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.matrix[r][c];
    cell.assign(!cell.value());
  }
}
