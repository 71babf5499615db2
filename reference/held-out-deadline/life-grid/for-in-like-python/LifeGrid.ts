import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private arr: Cell[][] = []

    constructor(rows: number, cols: number) {
        for (let i = 0; i < rows; i += 1) {
            let tmp: Cell[] = []
            for (let j = 0; j < cols; j += 1) {
                tmp.push(new LifeCell())
            }
            this.arr.push(tmp)
        }
        let dirs = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]
        for (let i = 0; i < rows; i += 1) {
            for (let j = 0; j < cols; j += 1) {
                for (let d of dirs) {
                    let x = i + d[0]
                    let y = j + d[1]
                    if (0 <= x && x < rows) {
                        if (0 <= y && y < rows) {
                            this.arr[i][j].addNeighbor(this.arr[x][y])
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.arr[row][col]
    }

    plan(): void {
        for (let c of this.arr.flat()) {
            c.plan()
        }
    }

    act(): void {
        for (let c of this.arr.flat()) {
            c.act()
        }
    }
}
