import type { Cell } from './Cell'
import type { Grid } from './Grid'
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell'

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
    private m: Cell[][] = []

    constructor(rows: number, cols: number) {
        for (let i = 0; i < rows; i++) {
            this.m[i] = []
            for (let j = 0; j < cols; j++) this.m[i][j] = new LifeCell();
        }
        for (let i = 0; i < rows; i++) for (let j = 0; j < cols; j++) for (let p of [i - 1, i, i + 1]) for (let q of [j - 1, j, j + 1]) if ((p != i || q != j) && this.m[p] && this.m[p][q]) this.m[i][j].addNeighbor(this.m[p][q]);
    }

    cellAt(row: number, col: number): Cell {
        return this.m[row][col]
    }

    plan() {
        for (let x of this.m) for (let y of x) y.plan();
    }

    act() {
        for (let x of this.m) for (let y of x) y.plan();
    }
}
