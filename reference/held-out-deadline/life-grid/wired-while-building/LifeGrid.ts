import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private the_grid: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let i = 0; i < rows; i++) {
            this.the_grid.push([]);
            for (let j = 0; j < cols; j++) {
                this.the_grid[i].push(new LifeCell());
                this.find_neighbors(i, j);
            }
        }
    }

    private find_neighbors(i: number, j: number): void {
        for (let a of [i - 1, i, i + 1]) {
            for (let b of [j - 1, j, j + 1]) {
                if (a == i && b == j) continue;
                if (this.the_grid[a] == undefined) continue;
                if (this.the_grid[a][b] == undefined) continue;
                this.the_grid[i][j].addNeighbor(this.the_grid[a][b]);
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.the_grid[row][col];
    }

    plan(): void {
        for (let one_row of this.the_grid)
            for (let one_cell of one_row)
                one_cell.plan();
    }

    act(): void {
        for (let one_row of this.the_grid)
            for (let one_cell of one_row)
                one_cell.act();
    }
}
