import { Cell } from './Cell';

// like in python
function range(start: number, stop: number) {
    let nums = []
    for (let i = start; i < stop; i++) nums.push(i)
    return nums
}

export class LifeBoard {
    private cell_grid: Cell[][]
    private num_rows: number
    private num_cols: number

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        this.num_rows = typeof widthOrState == "number" ? h : widthOrState.length
        this.num_cols = typeof widthOrState == "number" ? widthOrState : widthOrState[0].length
        this.cell_grid = range(0, this.num_rows).map(r => range(0, this.num_cols).map(c => new Cell()))
        for (let r of range(0, this.num_rows)) {
            for (let c of range(0, this.num_cols)) {
                for (let i of range(-1, 1)) {
                    for (let j of range(-1, 1)) {
                        if (i == 0 && j == 0) continue
                        if (0 <= r + i && r + i < this.num_rows && 0 <= c + j && c + j < this.num_cols) {
                            this.cell_grid[r][c].add_neighbor(this.cell_grid[r + i][c + j])
                        }
                    }
                }
            }
        }
        if (typeof widthOrState != "number") this.setState(widthOrState)
    }

    nextGeneration(): void {
        for (let cell of this.cell_grid.flat()) cell.find_next()
        for (let cell of this.cell_grid.flat()) cell.go_next()
    }

    setState(newState: boolean[][]): void {
        for (let r of range(0, this.num_rows))
            for (let c of range(0, this.num_cols))
                this.cell_grid[r][c].set_alive(newState[r][c])
    }

    getState(currentState: boolean[][]): void {
        for (let r of range(0, this.num_rows))
            for (let c of range(0, this.num_cols))
                currentState[r][c] = this.cell_grid[r][c].get_alive()
    }

    toggleState(r: number, c: number): void {
        let cell = this.cell_grid[r][c]
        cell.set_alive(!cell.get_alive())
    }
}
