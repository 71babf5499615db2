import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const rows = typeof widthOrState === 'number' ? h : widthOrState.length;
    const cols = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) {
        this.cells[r].push(new Cell(typeof widthOrState !== 'number' && widthOrState[r][c]));
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const dr of [-1, 0, 1]) {
          for (const dc of [-1, 0, 1]) {
            if (dr === 0 && dc === 0) continue;
            // modulo stops it going out of bounds
            const nr = (r + dr + rows) % rows;
            const nc = (c + dc + cols) % cols;
            this.cells[r][c].addNeighbour(this.cells[nr][nc]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.cells) for (const cell of row) cell.prepare();
    for (const row of this.cells) for (const cell of row) cell.advance();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) {
          this.cells[r][c].setAlive(true);
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].setAlive(!this.cells[r][c].isAlive());
  }
}
