import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private matrix: Cell[][] = []

    constructor(rows: number, cols: number) {
        let i = 0
        while (i < rows) {
            this.matrix.push([])
            let j = 0
            while (j < cols) {
                this.matrix[i].push(new LifeCell())
                this.find_neighbors(i, j)
                j = j + 1
            }
            i = i + 1
        }
    }

    private find_neighbors(i: number, j: number) {
        for (let a of [i - 1, i, i + 1]) {
            for (let b of [j - 1, j, j + 1]) {
                if (this.matrix[a] != undefined && this.matrix[a][b] != undefined) {
                    if (a != i || b != j) {
                        this.matrix[i][j].addNeighbor(this.matrix[a][b])
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.matrix[row][col]
    }

    plan(): void {
        for (let lst of this.matrix) {
            for (let x of lst) {
                x.plan()
            }
        }
    }

    act(): void {
        for (let lst of this.matrix) {
            for (let x of lst) {
                x.act()
            }
        }
    }
}
