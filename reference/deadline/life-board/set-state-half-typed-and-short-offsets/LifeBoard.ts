import { Cell } from './Cell';

export class LifeBoard {

  private all_cells: Cell[][] = [];
  private n_rows: number;
  private n_cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.n_rows = h;
      this.n_cols = widthOrState;
    } else {
      this.n_rows = widthOrState.length;
      this.n_cols = widthOrState[0].length;
    }

    for (let i = 0; i < this.n_rows; i++) {
      let new_row: Cell[] = [];
      for (let j = 0; j < this.n_cols; j++) {
        let start = false;
        if (typeof widthOrState != 'number') {
          start = widthOrState[i][j];
        }
        new_row.push(new Cell(start));
      }
      this.all_cells.push(new_row);
    }

    for (let i = 0; i < this.n_rows; i++) {
      for (let j = 0; j < this.n_cols; j++) {
        this.hook_up(i, j);
      }
    }
  }

  private hook_up(i: number, j: number) {
    for (let y = i - 1; y <= i + 1; y++) {
      for (let x = j - 1; x < j + 1; x++) {
        if (y < 0 || y >= this.n_rows) continue;
        if (x < 0 || x >= this.n_cols) continue;
        if (y == i && x == j) continue;
        this.all_cells[i][j].add_neighbour(this.all_cells[y][x]);
      }
    }
  }

  nextGeneration(): void {
    for (let row of this.all_cells) {
      for (let cell of row) {
        cell.work_out_next();
      }
    }
    for (let row of this.all_cells) {
      for (let cell of row) {
        cell.take_next();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.n_rows; i++) {
      for (let j = 0; j < this.
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.n_rows; i++) {
      for (let j = 0; j < this.n_cols; j++) {
        currentState[i][j] = this.all_cells[i][j].is_alive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let cell = this.all_cells[r][c];
    cell.set_alive(!cell.is_alive());
  }

}
