import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

    private the_grid: LifeCell[][] = [];

    constructor(rows: number, cols: number) {
        for (let i = 0; i < rows; i += 1) {
            let new_row = [];
            for (let j = 0; j < cols; j += 1) {
                new_row.push(new LifeCell());
            }
            this.the_grid.push(new_row);
        }

        for (let i = 0; i < rows; i += 1) {
            for (let j = 0; j < cols; j += 1) {
                let spots = [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]];
                for (let spot of spots) {
                    if (0 <= spot[0] && spot[0] < rows && 0 <= spot[1] && spot[1] < cols) {
                        this.the_grid[i][j].addNeighbor(this.the_grid[spot[0]][spot[1]]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.the_grid[row][col];
    }

    plan(): void {
        for (let each_row of this.the_grid) {
            for (let item of each_row) {
                item.plan();
            }
        }
    }

    act(): void {
        for (let each_row of this.the_grid) {
            for (let item of each_row) {
                item.act();
            }
        }
    }

}
