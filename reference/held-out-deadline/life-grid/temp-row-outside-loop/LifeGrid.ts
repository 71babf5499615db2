import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private grid: Cell[][] = [];

    constructor(rows: number, cols: number) {
        // step 1 make the cells
        let temp: Cell[] = [];
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                temp[j] = new LifeCell();
            }
            this.grid.push(temp);
        }
        // step 2 neighbors
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let x = i - 1; x < i + 2; x++) {
                    for (let y = j - 1; y < j + 2; y++) {
                        if (x > -1 && y > -1 && x < rows && y < cols) {
                            if (x != i || y != j) {
                                this.grid[i][j].addNeighbor(this.grid[x][y]);
                            }
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.grid[row][col];
    }

    plan(): void {
        for (let i = 0; i < this.grid.length; i++) {
            for (let j = 0; j < this.grid[i].length; j++) {
                this.grid[i][j].plan();
            }
        }
    }

    act(): void {
        for (let i = 0; i < this.grid.length; i++) {
            for (let j = 0; j < this.grid[i].length; j++) {
                this.grid[i][j].act();
            }
        }
    }
}
