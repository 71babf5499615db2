import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

    private theGrid: Array<Array<Cell>>;

    public constructor(rows: number, cols: number) {
        this.theGrid = new Array<Array<Cell>>(rows);
        for (let i = 0; i < rows; i++) {
            this.theGrid[i] = new Array<Cell>(cols);
            for (let j = 0; j < cols; j++) {
                this.theGrid[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let k = i - 1; k <= i + 1; k++) {
                    for (let l = j - 1; l <= j + 1; l++) {
                        const offGrid: boolean = k < 0 || l < 0 || k >= rows || l >= cols;
                        const same: boolean = k == i && l == j;
                        if (!offGrid && !same) {
                            this.theGrid[i][j].addNeighbor(this.theGrid[k][l]);
                        }
                    }
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        return this.theGrid[row][col];
    }

    public plan(): void {
        for (let i = 0; i < this.theGrid.length; i++) {
            for (let j = 0; j < this.theGrid[i].length; j++) {
                this.theGrid[i][j].plan();
            }
        }
    }

    public act(): void {
        for (let i = 0; i < this.theGrid.size(); i++) {
            for (let j = 0; j < this.theGrid[i].length; j++) {
                this.theGrid[i][j].act();
            }
        }
    }
}
