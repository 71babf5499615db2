// it freezes when I run it, maybe my laptop
import { Cell } from './Cell'

export class LifeBoard {
    private _world: Cell[][] = []
    private _rowCount: number = 0
    private _columnCount: number = 0

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(arg1: number | boolean[][], h = 0) {
        if (typeof arg1 === 'number') {
            this._columnCount = arg1
            this._rowCount = h
        }
        else {
            this._rowCount = arg1.length
            this._columnCount = arg1[0].length
        }

        for (let row = 0; row < this._rowCount; row++) {
            const line: Cell[] = []
            for (let col = 0; col < this._columnCount; col++) {
                line.push(new Cell(true))
            }
            this._world.push(line)
        }

        // now the neighbours
        // link both ways so I only need 4 directions
        for (let row = 0; row < this._rowCount; row++) {
            for (let col = 0; col < this._columnCount; col++) {
                const here = this._world[row][col]
                if (col + 1 < this._columnCount) {
                    const east = this._world[row][col + 1]
                    here.attach(east)
                    east.attach(here)
                }
                if (row + 1 < this._rowCount) {
                    const south = this._world[row + 1][col]
                    here.attach(south)
                    south.attach(here)
                }
                if (row + 1 < this._rowCount && col + 1 < this._columnCount) {
                    const southEast = this._world[row + 1][col + 1]
                    here.attach(southEast)
                    southEast.attach(here)
                }
                if (row + 1 < this._rowCount && col > 0) {
                    const southWest = this._world[row + 1][col - 1]
                    here.attach(southWest)
                    southWest.attach(here)
                }
            }
        }

        if (typeof arg1 !== 'number') {
            this.setState(arg1)
        }
    }

    public nextGeneration(): void {
        const everyone = this._world.flat()
        for (const one of everyone) {
            one.think()
        }
        // console.log("halfway");
        for (const one of everyone) {
            one.update()
        }
    }

    public setState(newState: boolean[][]): void {
        for (let row = 0; row < newState.length; row++) {
            for (let col = 0; col < newState[row].length; col++) {
                const wanted = newState[row][col]
                this._world[row][col].assign(wanted)
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let row = 0; row < this._rowCount; row++) {
            for (let col = 0; col < this._columnCount; col++) {
                if (this._world[row][col].getAlive()) {
                    currentState[row][col] = true
                }
                else {
                    currentState[row][col] = false
                }
            }
        }
    }

    public toggleState(r: number, c: number): void {
        const cell = this._world[r][c]
        cell.assign(!cell.getAlive())
    }
}
