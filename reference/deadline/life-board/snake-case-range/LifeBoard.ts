import { Cell } from './Cell'

// same as python range()
function range(n: number) {
    let out = []
    for (let i = 0; i < n; i++) out.push(i)
    return out
}

export class LifeBoard {
    private _grid: Cell[][] = []

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(width_or_state: number | boolean[][], h = 0) {
        if (typeof width_or_state === 'number') {
            this.make_grid(width_or_state, h)
        } else {
            this.make_grid(width_or_state.length, width_or_state[0].length)
            this.setState(width_or_state)
        }
    }

    private make_grid(width: number, height: number) {
        for (let y of range(height)) {
            let row = []
            for (let x of range(width)) {
                row.push(new Cell())
            }
            this._grid.push(row)
        }
        for (let y of range(height)) {
            for (let x of range(width)) {
                for (let dy of [-1, 0, 1]) {
                    for (let dx of [-1, 0, 1]) {
                        if (dx == 0 && dy == 0) continue
                        if (0 <= y + dy && y + dy < height && 0 <= x + dx && x + dx < width) {
                            this._grid[y][x].append_neighbour(this._grid[y + dy][x + dx])
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (let row of this._grid) {
            for (let cell of row) cell.work_out_next()
        }
        for (let row of this._grid) {
            for (let cell of row) cell.move_on()
        }
    }

    setState(newState: boolean[][]): void {
        for (let [y, row] of this._grid.entries()) {
            for (let [x, cell] of row.entries()) {
                cell.set_alive(newState[y][x])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let [y, row] of this._grid.entries()) {
            for (let [x, cell] of row.entries()) {
                currentState[y][x] = cell.is_alive()
            }
        }
    }

    toggleState(r: number, c: number): void {
        this._grid[r][c].set_alive(!this._grid[r][c].is_alive())
    }
}
