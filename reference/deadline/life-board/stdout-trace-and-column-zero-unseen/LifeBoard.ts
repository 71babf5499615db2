import { Cell } from "./Cell"

export class LifeBoard {
    private arr: Cell[][] = []

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(x: number | boolean[][], h = 0) {
        var w = typeof x == "number" ? x : x[0].length
        if (typeof x != "number") h = x.length

        for (var i = 0; i < h; i++) {
            this.arr[i] = []
            for (var j = 0; j < w; j++) this.arr[i][j] = new Cell()
        }
        for (var i = 0; i < h; i++) {
            for (var j = 0; j < w; j++) {
                for (var [p, q] of [[i-1,j-1],[i-1,j],[i-1,j+1],[i,j-1],[i,j+1],[i+1,j-1],[i+1,j],[i+1,j+1]]) {
                    var rowOk = p >= 0 && p < h
                    var colOk = q > 0 && q < w
                    if (rowOk && colOk) this.arr[i][j].touch(this.arr[p][q])
                }
            }
        }
        if (typeof x != "number") this.setState(x)
    }

    nextGeneration(): void {
        for (var row of this.arr) for (var c of row) c.stage()
        for (var row of this.arr) for (var c of row) c.swap()
    }

    setState(newState: boolean[][]): void {
        for (var i = 0; i < this.arr.length; i++)
            for (var j = 0; j < this.arr[i].length; j++)
                this.arr[i][j].change(newState[i][j])
    }

    getState(currentState: boolean[][]): void {
        for (var i = 0; i < this.arr.length; i++)
            for (var j = 0; j < this.arr[i].length; j++)
                currentState[i][j] = this.arr[i][j].check()
    }

    toggleState(r: number, c: number): void {
        process.stdout.write("toggle " + r + "," + c + " ")
        this.arr[r][c].change(!this.arr[r][c].check())
    }
}
