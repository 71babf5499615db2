import { Cell } from "./Cell"

// like in python
function range(start: number, stop: number): number[] {
    let out = []
    for (let n = start; n < stop; n++) out.push(n)
    return out
}

export class LifeBoard {
    private cell_grid: Cell[][] = []
    private n_rows = 0
    private n_cols = 0

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(w_or_state: number | boolean[][], h = 0) {
        if (typeof w_or_state == "number") {
            this.make_grid(h, w_or_state)
        } else {
            this.make_grid(w_or_state.length, w_or_state[0].length)
        }
    }

    private make_grid(n_rows: number, n_cols: number) {
        this.n_rows = n_rows
        this.n_cols = n_cols
        this.cell_grid = range(0, n_rows).map(_ => range(0, n_cols).map(_ => new Cell()))
        for (let r of range(0, n_rows)) {
            for (let c of range(0, n_cols)) {
                for (let nr of range(r - 1, r + 2)) {
                    for (let nc of range(c - 1, c + 2)) {
                        let on_board = 0 <= nr && nr < n_rows && 0 <= nc && nc < n_cols
                        let not_me = nr != r && nc != c
                        if (on_board && not_me) {
                            this.cell_grid[r][c].add_neighbor(this.cell_grid[nr][nc])
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (let row of this.cell_grid) {
            for (let cell of row) cell.find_next()
        }
        for (let row of this.cell_grid) {
            for (let cell of row) cell.use_next()
        }
    }

    setState(newState: boolean[][]): void {
        for (let r of range(0, this.n_rows)) {
            for (let c of range(0, this.n_cols)) {
                this.cell_grid[r][c].set_alive(newState[r][c])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r of range(0, this.n_rows)) {
            for (let c of range(0, this.n_cols)) {
                currentState[r][c] = this.cell_grid[r][c].get_alive()
            }
        }
    }

    toggleState(r: number, c: number): void {
        let cell = this.cell_grid[r][c]
        cell.set_alive(!cell.get_alive())
    }
}
