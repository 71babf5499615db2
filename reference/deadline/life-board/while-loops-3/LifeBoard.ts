import { Cell } from "./Cell";

export class LifeBoard {
  private cell_grid: Cell[][] = [];
  private n_rows: number;
  private n_cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(w_or_state: number | boolean[][], h = 0) {
    this.n_rows = typeof w_or_state == "number" ? h : w_or_state.length;
    this.n_cols = typeof w_or_state == "number" ? w_or_state : w_or_state[0].length;
    let r = 0;
    while (r < this.n_rows) {
      let row: Cell[] = [];
      while (row.length < this.n_cols) {
        row.push(new Cell(typeof w_or_state != "number" && w_or_state[r][row.length]));
      }
      this.cell_grid.push(row);
      r += 1;
    }
    r = 0;
    while (r < this.n_rows) {
      let c = 0;
      while (c < this.n_cols) {
        this.hook_up(r, c);
        c += 1;
      }
      r += 1;
    }
  }

  private hook_up(r: number, c: number): void {
    let i = r - 1;
    while (i < r + 2) {
      let j = c - 1;
      while (j < c + 2) {
        let on_board = 0 <= i && i < this.n_rows && 0 <= j && j < this.n_cols;
        let not_me = i != r && j != c;
        if (on_board && not_me) {
          this.cell_grid[r][c].append_neighbor(this.cell_grid[i][j]);
        }
        j += 1;
      }
      i += 1;
    }
  }

  nextGeneration(): void {
    let flat_list = this.cell_grid.flat();
    let i = 0;
    while (i < flat_list.length) {
      flat_list[i].calc_next();
      i += 1;
    }
    i = 0;
    while (i < flat_list.length) {
      flat_list[i].do_next();
      i += 1;
    }
  }

  setState(newState: boolean[][]): void {
    let r = 0;
    let c = 0;
    while (r < this.n_rows) {
      while (c < this.n_cols) {
        this.cell_grid[r][c].set_alive(newState[r][c]);
        c += 1;
      }
      r += 1;
    }
  }

  getState(currentState: boolean[][]): void {
    let r = 0;
    while (r < this.n_rows) {
      let c = 0;
      while (c < this.n_cols) {
        currentState[r][c] = this.cell_grid[r][c].get_alive();
        c += 1;
      }
      r += 1;
    }
  }

  toggleState(r: number, c: number): void {
    let old_val = this.cell_grid[r][c].get_alive();
    this.cell_grid[r][c].set_alive(!old_val);
  }
}
