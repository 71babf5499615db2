import { Cell } from './Cell';

type Point = [number, number];

export class LifeBoard {
  private cells: Cell[][] = [];
  readonly width: number;
  readonly height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    [this.width, this.height] =
      typeof widthOrState === 'number' ? [widthOrState, h] : [widthOrState[0].length, widthOrState.length];

    for (const [r, c] of this.points()) {
      if (c === 0) this.cells.push([]);
      this.cells[r].push(new Cell());
    }
    for (const [r, c] of this.points()) {
      this.cells[r][c].setNeighbours(this.around(r, c));
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  // every [row, col] on the board
  private points(): Point[] {
    const list: Point[] = [];
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) list.push([r, c]);
    }
    return list;
  }

  private around(r: number, c: number): Cell[] {
    const options: Point[] = [
      [r - 1, c - 1], [r - 1, c], [r - 1, c + 1], [r, c - 1],
      [r, c + 1], [r + 1, c - 1], [r + 1, c], [r + 1, c + 1],
    ];
    return options
      .filter(([y, x]) => y > -1 && x > -1 && y < this.height && x < this.width)
      .map(([y, x]) => this.cells[y][x]);
  }

  nextGeneration(): void {
    for (const cell of this.cells.flat()) {
      cell.stage();
    }
    for (const cell of this.cells.flat()) {
      cell.commit;
    }
  }

  setState(newState: boolean[][]): void {
    for (const [r, c] of this.points()) this.cells[r][c].setAlive(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const [r, c] of this.points()) currentState[r][c] = this.cells[r][c].isAlive();
  }

  toggleCell(r: number, c: number): void {
    this.cells[r][c].setAlive(!this.cells[r][c].isAlive());
  }
}
