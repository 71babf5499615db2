import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[] = [];
  private rows = 0;
  private cols = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], b?: number) {
    if (typeof a === 'number') {
      this.build(a, b!);
    } else {
      this.build(a[0].length, a.length);
      this.setState(a);
    }
  }

  private build(w: number, h: number): void {
    this.rows = h;
    this.cols = w;
    for (let i = 0; i < w * h; i++) {
      this.cells.push(new Cell());
    }
    // connect everything
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 && dc === 0) continue;
            const nr = r + dr;
            const nc = c + dc;
            if (nr >= 0 && nr < h && nc >= 0 && nc < w) {
              this.cells[r * this.cols + c].addNeighbor(this.cells[nr * this.cols + nc]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.cells) cell.computeNext();
    for (const cell of this.cells) cell.update();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r * this.cols + c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        currentState[r][c] = this.cells[r * this.cols + c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r * this.cols + c];
    cell.setAlive(!cell.isAlive());
  }
}
