import { Cell } from './Cell'

function range(n: number) {
    return [...Array(n).keys()]
}

export class LifeBoard {
    private the_board: Cell[][]
    private num_rows: number
    private num_cols: number

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState == 'number') {
            this.num_cols = widthOrState
            this.num_rows = h
        } else {
            this.num_cols = widthOrState[0].length
            this.num_rows = widthOrState.length
        }
        this.the_board = range(this.num_rows).map(y => range(this.num_cols).map(x => new Cell(x, y)))
        for (let y of range(this.num_rows)) {
            for (let x of range(this.num_cols)) {
                for (let dy of [-1, 0, 1]) {
                    for (let dx of [-1, 0, 1]) {
                        let other = this.the_board[y + dy]?.[x + dx]
                        if (other && (dx != 0 || dy != 0)) {
                            this.the_board[y][x].add_friend(other)
                        }
                    }
                }
            }
        }
        if (typeof widthOrState != 'number') {
            this.setState(widthOrState)
        }
    }

    nextGeneration(): void {
        for (let row of this.the_board) {
            for (let cell of row) {
                cell.work_out_next()
                cell.go_next()
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let y of range(this.num_rows)) {
            for (let x of range(this.num_cols)) {
                this.the_board[y][x].set_value(newState[y][x])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let y of range(this.num_rows)) {
            for (let x of range(this.num_cols)) {
                currentState[y][x] = this.the_board[y][x].get_value()
            }
        }
    }

    toggleState(r: number, c: number): void {
        throw new Error('Not implemented');
    }
}
