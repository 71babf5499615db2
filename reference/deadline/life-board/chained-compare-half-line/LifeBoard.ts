import { Cell } from "./Cell"

export class LifeBoard {
    private _cells: Cell[][] = []
    private _w: number
    private _h: number

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(w_or_state: number | boolean[][], h = 0) {
        if (typeof w_or_state == "number") {
            this._w = w_or_state
            this._h = h
        }
        else {
            this._w = w_or_state[0].length
            this._h = w_or_state.length
        }
        this._setup()
        if (typeof w_or_state != "number") {
            this.setState(w_or_state)
        }
    }

    private _setup() {
        for (let i = 0; i < this._h; i += 1) {
            this._cells.push([])
            for (let j = 0; j < this._w; j += 1) {
                this._cells[i].push(new Cell())
            }
        }
        const dirs = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]
        for (let i = 0; i < this._h; i += 1) {
            for (let j = 0; j < this._w; j += 1) {
                for (const [di, dj] of dirs) {
                    if (i + di < 0 || i + di >= this._h) continue
                    if (j + dj < 0 || j + dj >= this._w) continue
                    this._cells[i][j].add_neighbor(this._cells[i + di][j + dj])
                }
            }
        }
    }

    nextGeneration(): void {
        for (const c of this._cells.flat()) {
            c.calc()
        }
        for (const c of this._cells.flat()) {
            c.update()
        }
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this._h; i += 1) {
            for (let j = 0; j < this._w; j += 1) {
                this._cells[i][j].set_state(newState[i][j])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this._h; i += 1) {
            for (let j = 0; j < this._w; j += 1) {
                currentState[i][j] = this._cells[i][j].state()
            }
        }
    }

    toggleState(r: number, c: number): void {
        this._cells[r][c].set_state(!this._cells[r][
    }
}
