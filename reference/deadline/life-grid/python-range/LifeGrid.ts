import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

// same as in python
function range(start: number, stop: number): number[] {
    let out = []
    for (let i = start; i < stop; i += 1) {
        out.push(i)
    }
    return out
}

export class LifeGrid implements Grid {
    private _board: Cell[][] = []

    constructor(rows: number, cols: number) {
        for (let _ of range(0, rows)) {
            let new_row: Cell[] = []
            for (let __ of range(0, cols)) {
                new_row.append(new LifeCell())
            }
            this._board.push(new_row)
        }
        for (let y of range(0, rows)) {
            for (let x of range(0, cols)) {
                for (let y2 of range(y - 1, y + 2)) {
                    for (let x2 of range(x - 1, x + 2)) {
                        if (y2 == y && x2 == x) continue
                        if (range(0, rows).includes(y2) && range(0, cols).includes(x2)) {
                            this._board[y][x].addNeighbor(this._board[y2][x2])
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
        for (let each_cell of this._board.flat()) {
            each_cell.plan()
        }
    }

    act(): void {
        for (let each_cell of this._board.flat()) {
            each_cell.act()
        }
    }
}
