import { Cell } from './Cell'

function range(n: number) {
    return [...Array(n).keys()]
}

export class LifeBoard {
    private the_grid: Cell[][]

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(first: number | boolean[][], h = 0) {
        let n_rows = typeof first == 'number' ? h : first.length
        let n_cols = typeof first == 'number' ? first : first[0].length
        this.the_grid = range(n_rows).map(() => range(n_cols).map(() => new Cell()))
        let moves = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]
        for (let r of range(n_rows)) {
            for (let c of range(n_cols)) {
                for (let m of moves) {
                    let other = this.the_grid[r + m[0]]?.[c + m[1]]
                    if (other != undefined) {
                        this.the_grid[r][c].append_neighbour(other)
                    }
                }
            }
        }
        if (typeof first != 'number') {
            this.setState(first)
        }
    }

    nextGeneration(): void {
        for (let cell of this.the_grid.flat()) {
            cell.work_out_next()
        }
        for (let cell of this.the_grid.flat()) {
            cell.tick()
        }
    }

    setState(newState: boolean[][]): void {
        for (let [r, row] of this.the_grid.entries()) {
            for (let [c, cell] of row.entries()) {
                cell.set_alive(newState[r][c])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let [r, row] of this.the_grid.entries()) {
            for (let [c, cell] of row.entries()) {
                currentState[r][c] = cell.get_alive()
            }
        }
    }

    toggleState(r: number, c: number): void {
        let cell = this.the_grid[r][c]
        cell.set_alive(!cell.get_alive())
    }
}
