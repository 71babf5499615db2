import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

// like range() in python
function range(start: number, stop: number): number[] {
    let out = []
    for (let i = start; i < stop; i++) {
        out.push(i)
    }
    return out
}

export class LifeGrid implements Grid {
    private _board: Cell[][]

    constructor(rows: number, cols: number) {
        this._board = range(0, rows).map(_ => range(0, cols).map(_ => new LifeCell()))
        for (let r of range(0, rows)) {
            for (let c of range(0, cols)) {
                for (let other_r of range(Math.max(r - 1, 0), Math.min(r + 2, rows))) {
                    for (let other_c of range(Math.max(c - 1, 0), Math.min(c + 1, cols))) {
                        if (other_r != r || other_c != c) {
                            this._board[r][c].addNeighbor(this._board[other_r][other_c])
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this._board[row][col]
    }

    plan(): void {
        for (let row of this._board) {
            for (let cell of row) {
                cell.plan()
            }
        }
    }

    act(): void {
        for (let row of this._board) {
            for (let cell of row) {
                cell.act()
            }
        }
    }
}
