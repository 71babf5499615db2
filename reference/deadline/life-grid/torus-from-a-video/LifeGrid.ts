import { Grid } from "./Grid"
import { LifeCell } from "./LifeCell"

function make2DArray(rows: number, cols: number) {
    let arr: LifeCell[][] = new Array(rows)
    for (let i = 0; i < arr.length; i++) {
        arr[i] = new Array(cols)
        for (let j = 0; j < cols; j++) arr[i][j] = new LifeCell()
    }
    return arr
}

export class LifeGrid implements Grid {
    world: LifeCell[][]

    constructor(rows: number, cols: number) {
        this.world = make2DArray(rows, cols)
        for (let y = 0; y < rows; y++) {
            for (let x = 0; x < cols; x++) {
                for (let i = -1; i < 2; i++) {
                    for (let j = -1; j < 2; j++) {
                        if (i == 0 && j == 0) continue
                        // trick from the video so it doesnt go out of bounds
                        let row = (y + i + rows) % rows
                        let col = (x + j + cols) % cols
                        this.world[y][x].addNeighbor(this.world[row][col])
                    }
                }
            }
        }
    }
    cellAt(row: number, col: number) {
        return this.world[row][col]
    }
    plan() {
        for (const r of this.world) for (const c of r) c.plan()
    }
    act() {
        for (const r of this.world) for (const c of r) c.act()
    }
}
