import { Cell } from './Cell';

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.cells =
      typeof widthOrState === 'number'
        ? LifeBoard.generate(h, widthOrState, () => false)
        : LifeBoard.generate(widthOrState.length, widthOrState[0].length, (r, c) => widthOrState[r][c]);
    this.connectNeighbours();
  }

  private static generate(rows: number, columns: number, isLive: (r: number, c: number) => boolean): Cell[][] {
    const result: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      result.push([]);
      for (let c = 0; c < columns; c++) {
        result[r].push(new Cell(isLive(r, c)));
      }
    }
    return result;
  }

  private get height(): number {
    return this.cells.length;
  }

  private get width(): number {
    return this.cells[0].length;
  }

  private pair(first: Cell, second: Cell): void {
    first.welcome(second);
    second.welcome(first);
  }

  private connectNeighbours(): void {
    // side by side
    for (let r = 0; r < this.height; r++) {
      for (let c = 1; c < this.width; c++) {
        this.pair(this.cells[r][c - 1], this.cells[r][c]);
      }
    }
    // above and below
    for (let r = 1; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.pair(this.cells[r - 1][c], this.cells[r][c]);
      }
    }
    // both diagonals
    for (let r = 1; r < this.height; r++) {
      for (let c = 1; c < this.width; c++) {
        this.pair(this.cells[r - 1][c - 1], this.cells[r][c]);
        this.pair(this.cells[r - 1][c], this.cells[r][c - 1]);
      }
    }
  }

  nextGeneration(): void {
    const everyCell = this.cells.flat();
    for (const cell of everyCell) {
      cell.prepareGeneration();
    }
    for (const cell of everyCell) {
      cell.finishGeneration();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        newState[r][c] = this.cells[r][c].live;
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.cells[r][c].live;
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].live = !this.cells[r][c].live;
  }
}
