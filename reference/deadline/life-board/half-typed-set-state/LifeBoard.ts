import { Cell } from './Cell';

export class LifeBoard {
  private cell_grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let start: boolean[][] = [];
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) {
        start.push(new Array(widthOrState).fill(false));
      }
    } else {
      start = widthOrState;
    }
    this.cell_grid = start.map(row => row.map(val => new Cell(val)));

    let n_rows = start.length;
    let n_cols = start[0].length;
    for (let i = 0; i < n_rows; i++) {
      for (let j = 0; j < n_cols; j++) {
        for (let di of [-1, 0, 1]) {
          for (let dj of [-1, 0, 1]) {
            let row_ok = i + di > 0 && i + di < n_rows;
            let col_ok = j + dj >= 0 && j + dj < n_cols;
            let is_me = di === 0 && dj === 0;
            if (row_ok && col_ok && !is_me) {
              this.cell_grid[i][j].add_neighbor(this.cell_grid[i + di][j + dj]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.cell_grid) {
      for (let cell of row) {
        cell.find_next();
      }
    }
    for (let row of this.cell_grid) {
      for (let cell of row) {
        cell.use_next();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newSt
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < currentState.length; i++) {
      for (let j = 0; j < currentState[i].length; j++) {
        currentState[i][j] = this.cell_grid[i][j].get_state();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cell_grid[r][c].flip();
  }
}
