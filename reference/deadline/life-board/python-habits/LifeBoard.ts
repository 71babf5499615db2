import { Cell } from './Cell'

function range(n: number) {
    return Array.from(Array(n).keys())
}

export class LifeBoard {
    private cell_grid: Cell[][]

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(w_or_state: number | boolean[][], h = 0) {
        let n_rows = typeof w_or_state == 'number' ? h : w_or_state.length
        let n_cols = typeof w_or_state == 'number' ? w_or_state : w_or_state[0].length
        this.cell_grid = range(n_rows).map(_ => range(n_cols).map(_ => new Cell()))
        for (let i of range(n_rows)) {
            for (let j of range(n_cols)) {
                for (let ii of [i - 1, i, i + 1]) {
                    for (let jj of [j - 1, j, j + 1]) {
                        if (ii == i && jj == j) continue
                        if (0 <= ii && ii < n_rows && 0 <= jj && jj < n_cols) {
                            this.cell_grid[i][j].append_neighbor(this.cell_grid[ii][jj])
                        }
                    }
                }
            }
        }
        if (typeof w_or_state != 'number') {
            this.setState(w_or_state)
        }
    }

    nextGeneration(): void {
        let flat_list = this.cell_grid.flat()
        for (let x of flat_list) x.calc_next()
        for (let x of flat_list) x.do_next()
    }

    setState(newState: boolean[][]): void {
        for (let i of range(newState.length)) {
            for (let j of range(newState[i].length)) {
                this.cell_grid[i][j].set_alive(newState[i][j])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let row of this.cell_grid) {
            currentState.push(row.map(x => x.get_alive()))
        }
    }

    toggleState(r: number, c: number): void {
        let x = this.cell_grid[r][c]
        x.set_alive(!x.get_alive())
    }
}
