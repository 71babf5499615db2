import { Cell } from './Cell'

function range(n: number) {
    return [...Array(n).keys()]
}

export class LifeBoard {
    private grid: Cell[][]

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(arg: number | boolean[][], h = 0) {
        let num_rows = typeof arg == 'number' ? h : arg.length
        let num_cols = typeof arg == 'number' ? arg : arg[0].length
        this.grid = range(num_rows).map(_ => range(num_cols).map(_ => new Cell()))
        for (let r of range(num_rows)) {
            for (let c of range(num_cols)) {
                for (let dr of [-1, 0, 1]) {
                    for (let dc of [-1, 0, 1]) {
                        if (dr == 0 && dc == 0) continue
                        if (0 <= r + dr && r + dr < num_rows && 0 <= c + dc && c + dc < num_cols) {
                            this.grid[r][c].add_nbr(this.grid[r + dr][c + dc])
                        }
                    }
                }
            }
        }
        if (typeof arg != 'number') this.setState(arg)
    }

    nextGeneration(): void {
        for (let row of this.grid) for (let cell of row) cell.find_next()
        for (let row of this.grid) for (let cell of row) cell.go_next()
    }

    setState(newState: boolean[][]): void {
        for (let r of range(newState.length))
            for (let c of range(newState[r].length))
                this.grid[r][c].set_alive(newState[r][c])
    }

    getState(currentState: boolean[][]): void {
        currentState = this.grid.map(row => row.map(cell => cell.is_alive()))
    }

    toggleState(r: number, c: number): void {
        let cell = this.grid[r][c]
        cell.set_alive(!cell.is_alive())
    }
}
