import { Cell } from './Cell'

// like in python
function range(n: number): number[] {
    return [...Array(n).keys()]
}

export class LifeBoard {
    private the_grid: Cell[][]

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(arg: number | boolean[][], h = 0) {
        let [n_rows, n_cols] = typeof arg == 'number' ? [h, arg] : [arg.length, arg[0].length]
        this.the_grid = range(n_rows).map(_ => range(n_cols).map(_ => new Cell()))
        for (let r of range(n_rows)) {
            for (let c of range(n_cols)) {
                for (let rr of [r - 1, r, r + 1]) {
                    for (let cc of [c - 1, c, c + 1]) {
                        if (rr == r && cc == c) continue
                        if (0 <= rr && rr < n_rows && 0 <= cc && cc < n_cols)
                            this.the_grid[r][c].append_nbr(this.the_grid[rr][cc])
                    }
                }
            }
        }
        if (typeof arg != 'number') this.setState(arg)
    }

    nextGeneration(): void {
        for (let row of this.the_grid) for (let cell of row) cell.find_next()
        for (let row of this.the_grid) for (let cell of row) cell.go_next()
    }

    setState(newState: boolean[][]): void {
        for (let [r, row] of this.the_grid.entries())
            for (let [c, cell] of row.entries())
                cell.set_alive(newState[r][c])
    }

    getState(currentState: boolean[][]): void {
        currentState = this.the_grid.map(row => row.map(cell => cell.get_alive()))
    }

    toggleState(r: number, c: number): void {
        let cell = this.the_grid[r][c]
        cell.set_alive(!cell.get_alive())
    }
}
