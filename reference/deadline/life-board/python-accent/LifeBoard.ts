import { Cell } from './Cell'

function range(start: number, stop: number) {
    let out = []
    for (let i = start; i < stop; i++) out.push(i)
    return out
}

export class LifeBoard {
    private cell_grid: Cell[][] = []
    private n_rows: number
    private n_cols: number

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(arg: number | boolean[][], h = 0) {
        this.n_rows = typeof arg == 'number' ? h : arg.length
        this.n_cols = typeof arg == 'number' ? arg : arg[0].length
        for (let i of range(0, this.n_rows)) {
            this.cell_grid.push(range(0, this.n_cols).map(_ => new Cell()))
        }
        for (let i of range(0, this.n_rows)) {
            for (let j of range(0, this.n_cols)) {
                for (let a of range(i - 1, i + 2)) {
                    for (let b of range(j - 1, j + 2)) {
                        if (this.on_board(a, b) && (a != i || b != j)) {
                            this.cell_grid[i][j].add_neighbor(this.cell_grid[a][b])
                        }
                    }
                }
            }
        }
        if (typeof arg != 'number') {
            this.setState(arg)
        }
    }

    on_board(i: number, j: number) {
        return 0 <= i && i < this.n_rows && 0 <= j && j < this.n_cols
    }

    nextGeneration(): void {
        let all_cells = this.cell_grid.flat()
        for (let cell of all_cells) {
            cell.find_next()
        }
        for (let cell of all_cells) {
            cell.do_next()
        }
    }

    setState(newState: boolean[][]): void {
        for (let i of range(0, this.n_rows)) {
            for (let j of range(0, this.n_cols)) {
                this.cell_grid[i][j].set_alive(newState[i][j])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i of range(0, this.n_rows)) {
            for (let j of range(0, this.n_cols)) {
                currentState[i][j] = this.cell_grid[i][j].get_alive()
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.cell_grid[r][c].set_alive(true)
    }
}
