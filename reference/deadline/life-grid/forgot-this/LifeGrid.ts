import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

    private grid: Cell[][];

    public constructor(rows: number, cols: number) {
        this.grid = new Array<Cell[]>(rows);
        for (let r = 0; r < rows; r++) {
            this.grid[r] = new Array<Cell>(cols);
            for (let c = 0; c < cols; c++) {
                this.grid[r][c] = new LifeCell();
            }
        }

        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                for (let nr = r - 1; nr <= r + 1; nr++) {
                    for (let nc = c - 1; nc <= c + 1; nc++) {
                        const rowOk: boolean = nr >= 0 && nr < rows;
                        const colOk: boolean = nc >= 0 && nc < rows;
                        if (rowOk && colOk && (nr != r || nc != c)) {
                            this.grid[r][c].addNeighbor(this.grid[nr][nc]);
                        }
                    }
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        return this.grid[row][col];
    }

    public plan(): void {
        for (let r = 0; r < this.grid.length; r++) {
            for (let c = 0; c < this.grid[r].length; c++) {
                this.grid[r][c].plan();
            }
        }
    }

    public act(): void {
        for (let r = 0; r < this.grid.length; r++) {
            for (let c = 0; c < this.grid[r].length; c++) {
                this.grid[r][c].act();
            }
        }
    }

}
