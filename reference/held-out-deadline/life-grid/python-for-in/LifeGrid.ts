import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private my_grid: Cell[][] = []
    private all_cells: Cell[] = []

    constructor(rows: number, cols: number) {
        for (let i = 0; i < rows; i += 1) {
            let new_row = []
            for (let j = 0; j < cols; j += 1) {
                let new_cell = new LifeCell()
                new_row.push(new_cell)
                this.all_cells.push(new_cell)
            }
            this.my_grid.push(new_row)
        }
        for (let [i, row] of this.my_grid.entries()) {
            for (let [j, cell] of row.entries()) {
                for (let [di, dj] of [[0,1],[1,0],[0,-1],[-1,0],[1,1],[1,-1],[-1,1],[-1,-1]]) {
                    if (0 <= i+di && i+di < rows && 0 <= j+dj && j+dj < cols) {
                        cell.addNeighbor(this.my_grid[i+di][j+dj])
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.my_grid[row][col]
    }

    plan(): void {
        for (let cell of this.all_cells) {
            cell.plan()
        }
    }

    act(): void {
        for (let cell of this.all_cells) {
            cell.act()
        }
    }
}
