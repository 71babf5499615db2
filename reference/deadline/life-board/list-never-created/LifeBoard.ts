import { Cell } from "./Cell";

function range(n: number) {
  return [...Array(n).keys()];
}

export class LifeBoard {
  private the_grid: Cell[][];
  private n_rows: number;
  private n_cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(w_or_s: number | boolean[][], h = 0) {
    this.n_rows = typeof w_or_s == "number" ? h : w_or_s.length;
    this.n_cols = typeof w_or_s == "number" ? w_or_s : w_or_s[0].length;
    this.the_grid = range(this.n_rows).map(r =>
      range(this.n_cols).map(c => new Cell(typeof w_or_s == "number" ? false : w_or_s[r][c])));

    for (let r of range(this.n_rows))
      for (let c of range(this.n_cols))
        for (let dr of range(3))
          for (let dc of range(3)) {
            let nr = r + dr - 1;
            let nc = c + dc - 1;
            if (nr == r && nc == c) continue;
            if (0 <= nr && nr < this.n_rows && 0 <= nc && nc < this.n_cols)
              this.the_grid[r][c].add_neighbor(this.the_grid[nr][nc]);
          }
  }

  nextGeneration(): void {
    for (let row of this.the_grid) for (let item of row) item.find_next();
    for (let row of this.the_grid) for (let item of row) item.do_next();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.n_rows; r++)
      for (let c = 1; c < this.n_cols; c++)
        this.the_grid[r][c].set_alive(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r of range(this.n_rows))
      for (let c of range(this.n_cols))
        currentState[r][c] = this.the_grid[r][c].get_alive();
  }

  toggleState(r: number, c: number): void {
    this.the_grid[r][c].set_alive(!this.the_grid[r][c].get_alive());
  }
}
