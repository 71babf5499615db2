import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private rows: number;
  private cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], h?: number) {
    if (typeof first === 'number') {
      this.cols = first;
      this.rows = h as number;
    } else {
      this.rows = first.length;
      this.cols = first[0].length;
    }
    this.makeCells();
    this.connectCells();
    if (typeof first !== 'number') {
      this.setState(first);
    }
  }

  private makeCells(): void {
    const row: Cell[] = [];
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        row.push(new Cell(false));
      }
      this.cells.push(row);
    }
  }

  private connectCells(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        const cell = this.cells[r][c];
        if (r > 0 && c > 0) {
          cell.addNeighbor(this.cells[r - 1][c - 1]);
        }
        if (r > 0) {
          cell.addNeighbor(this.cells[r - 1][c]);
        }
        if (r > 0 && c < this.cols - 1) {
          cell.addNeighbor(this.cells[r - 1][c + 1]);
        }
        if (c > 0) {
          cell.addNeighbor(this.cells[r][c - 1]);
        }
        if (c < this.cols - 1) {
          cell.addNeighbor(this.cells[r][c + 1]);
        }
        if (r < this.rows - 1 && c > 0) {
          cell.addNeighbor(this.cells[r + 1][c - 1]);
        }
        if (r < this.rows - 1) {
          cell.addNeighbor(this.cells[r + 1][c]);
        }
        if (r < this.rows - 1 && c < this.cols - 1) {
          cell.addNeighbor(this.cells[r + 1][c + 1]);
        }
      }
    }
  }

  public nextGeneration(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].computeNext();
      }
    }
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].update();
      }
    }
  }

  public setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  public toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
