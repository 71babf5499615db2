import { Cell } from './Cell'

function range(start: number, stop: number): number[] {
    let out: number[] = []
    for (let i = start; i < stop; i++) {
        out.push(i)
    }
    return out
}

export class LifeBoard {
    private lst: Cell[][]
    private rows: number
    private cols: number

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(arg: number | boolean[][], h = 0) {
        let start = typeof arg == 'number' ? range(0, h).map(_ => range(0, arg).map(_ => false)) : arg
        this.rows = start.length
        this.cols = start[0].length
        this.lst = start.map(row => row.map(val => new Cell(val)))
        for (let r of range(0, this.rows)) {
            for (let c of range(0, this.cols)) {
                for (let i of range(Math.max(r - 1, 0), Math.min(r + 2, this.rows))) {
                    for (let j of range(Math.max(c - 1, 0), Math.min(c + 2, this.cols))) {
                        if (i != r || j != c) {
                            this.lst[r][c].append(this.lst[i][j])
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (let cell of this.lst.flat()) {
            cell.calc()
        }
        for (let cell of this.lst.flat()) {
            cell.step()
        }
    }

    setState(newState: boolean[][]): void {
        for (let x of range(0, this.cols)) {
            for (let y of range(0, this.rows)) {
                this.lst[y][x].set(newState[x][y])
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r of range(0, this.rows)) {
            for (let c of range(0, this.cols)) {
                currentState[r][c] = this.lst[r][c].is_alive()
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.lst[r][c].set(!this.lst[r][c].is_alive())
    }
}
