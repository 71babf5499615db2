import { Cell } from './Cell'

export class LifeBoard {
    private cellArray: Cell[][] = []
    private rowCount: number
    private colCount: number

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.rowCount = h
            this.colCount = widthOrState
        } else {
            this.rowCount = widthOrState.length
            this.colCount = widthOrState[0].length
        }

        let made = 0
        while (this.cellArray.length < this.rowCount) {
            const oneRow: Cell[] = []
            while (oneRow.length < this.colCount) {
                oneRow.push(new Cell(made++))
            }
            this.cellArray.push(oneRow)
        }

        let r = 0
        while (r < this.rowCount) {
            let c = 0
            while (c < this.colCount) {
                this.offerRow(this.cellArray[r][c], r - 1, c)
                this.offerRow(this.cellArray[r][c], r, c)
                this.offerRow(this.cellArray[r][c], r + 1, c)
                c += 1
            }
            r += 1
        }

        if (typeof widthOrState !== 'number') {
            this.setState(widthOrState)
        }
    }

    private offerRow(cell: Cell, r: number, middle: number): void {
        if (r < 0 || r >= this.rowCount) {
            return
        }
        let c = Math.max(middle - 1, 0)
        while (c <= middle + 1 && c < this.colCount) {
            cell.offerNeighbour(this.cellArray[r][c])
            c += 1
        }
    }

    nextGeneration(): void {
        let r = 0
        while (r < this.rowCount) {
            let c = 0
            while (c < this.colCount) {
                this.cellArray[r][c].firstHalf()
                c += 1
            }
            r += 1
        }
        r = 0
        while (r < this.rowCount - 1) {
            let c = 0
            while (c < this.colCount) {
                this.cellArray[r][c].secondHalf()
                c += 1
            }
            r += 1
        }
    }

    setState(newState: boolean[][]): void {
        let r = 0
        while (r < this.rowCount) {
            let c = 0
            while (c < this.colCount) {
                this.cellArray[r][c].changeTo(newState[r][c])
                c += 1
            }
            r += 1
        }
    }

    getState(currentState: boolean[][]): void {
        let r = 0
        while (r < this.rowCount) {
            let c = 0
            while (c < this.colCount) {
                currentState[r][c] = this.cellArray[r][c].checkAlive()
                c += 1
            }
            r += 1
        }
    }

    toggleState(r: number, c: number): void {
        this.cellArray[r][c].changeTo(!this.cellArray[r][c].checkAlive())
    }
}
