import { Cell } from "./Cell"

export class LifeBoard {
    // world[x][y] like in my pygame project
    private world: Cell[][] = []
    private w: number
    private h: number

    constructor(w: number, h: number)
    constructor(state: boolean[][])
    constructor(a: number | boolean[][], b = 0) {
        this.w = typeof a == "number" ? a : a[0].length
        this.h = typeof a == "number" ? b : a.length
        for (let x = 0; x < this.w; x++) {
            this.world[x] = []
            for (let y = 0; y < this.h; y++) this.world[x][y] = new Cell()
        }
        for (let x = 0; x < this.w; x++) {
            for (let y = 0; y < this.h; y++) {
                for (let x2 = x - 1; x2 <= x + 1; x2++) {
                    for (let y2 = y - 1; y2 <= y + 1; y2++) {
                        if (x2 == x && y2 == y) continue
                        if (x2 < 0 || y2 < 0 || x2 >= this.w || y2 >= this.h) continue
                        this.world[x][y].link(this.world[x2][y2])
                    }
                }
            }
        }
        if (typeof a != "number") this.setState(a)
    }

    nextGeneration(): void {
        for (let x = 0; x < this.w; x++) {
            for (let y = 0; y < this.h; y++) {
                this.world[x][y].think()
                this.world[x][y].move()
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let x = 0; x < this.w; x++)
            for (let y = 0; y < this.h; y++)
                this.world[x][y].put(newState[y][x])
    }

    getState(currentState: boolean[][]): void {
        for (let x = 0; x < this.w; x++)
            for (let y = 0; y < this.h; y++)
                currentState[y][x] = this.world[x][y].value()
    }

    toggleState(r: number, c: number): void {
        this.world[r][c].flip()
    }
}
