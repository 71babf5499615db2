import { Cell } from './Cell'

// no range() in typescript so i made one
function range(n: number) {
  return [...Array(n).keys()]
}

export class LifeBoard {
  private grid: Cell[][]

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let [rows, cols] = typeof widthOrState == 'number' ? [h, widthOrState] : [widthOrState.length, widthOrState[0].length]
    this.grid = range(rows).map(_ => range(cols).map(_ => new Cell()))
    for (let r of range(rows)) {
      for (let c of range(cols)) {
        for (let dy of [-1, 0, 1]) {
          for (let dx of [-1, 0, 1]) {
            if (dy == 0 && dx == 0) continue
            let y = r + dy, x = c + dx
            if (0 <= y < rows && 0 <= x < cols) {
              this.grid[r][c].append_nbr(this.grid[y][x])
            }
          }
        }
      }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState)
  }

  nextGeneration(): void {
    let all_cells = this.grid.flat()
    for (let cell of all_cells) cell.calc_next()
    for (let cell of all_cells) cell.step()
  }

  setState(newState: boolean[][]): void {
    for (let [r, row] of newState.entries())
      for (let [c, val] of row.entries())
        this.grid[r][c].set_alive(val)
  }

  getState(currentState: boolean[][]): void {
    currentState = this.grid.map(row => row.map(cell => cell.is_alive()))
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].set_alive(!this.grid[r][c].is_alive())
  }
}
