import { Cell } from "./Cell"

export class LifeBoard {
    private brd: Cell[][] = []

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(ws: number | boolean[][], h = 0) {
        const nr = typeof ws == "number" ? h : ws.length
        const nc = typeof ws == "number" ? ws : ws[0].length
        for (let i = 0; i < nr; i++) {
            this.brd.push([])
            for (let j = 0; j < nc; j++) {
                this.brd[i].push(new Cell(typeof ws == "number" ? false : ws[i][j]))
            }
        }
    }

    private hookUp() {
        for (let i = 0; i < this.brd.length; i++) {
            for (let j = 0; j < this.brd[i].length; j++) {
                for (const [a, b] of [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]) {
                    if (i + a in this.brd && j + b in this.brd[i]) {
                        this.brd[i][j].addN(this.brd[i + a][j + b])
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (const rw of this.brd) {
            for (const cl of rw) cl.calcNx()
        }
        for (const rw of this.brd) {
            for (const cl of rw) cl.goNx()
        }
    }

    setState(newState: boolean[][]): void {
        for each row and col
            set the cell to whatever newState has
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.brd.length; i++) {
            for (let j = 0; j < this.brd[i].length; j++) {
                currentState[i][j] = this.brd[i][j].getSt()
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.brd[r][c].setSt(!this.brd[r][c].getSt())
    }
}
