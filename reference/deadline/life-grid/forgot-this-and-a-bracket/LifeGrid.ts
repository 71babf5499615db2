import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private theGrid: Cell[][];

    public constructor(rows: number, cols: number) {
        this.theGrid = [];
        for (let i = 0; i < rows; i++) {
            this.theGrid[i] = [];
            for (let j = 0; j < cols; j++) {
                this.theGrid[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let ni = i - 1; ni <= i + 1; ni++) {
                    for (let nj = j - 1; nj <= j + 1; nj++) {
                        if ((ni >= 0) && (ni < rows) && (nj >= 0) && (nj < cols) && !(ni == i && nj == j)) {
                            this.theGrid[i][j].addNeighbor(this.theGrid[i][j]);
                        }
                    }
                }
            }
        }
    } // end constructor

    public cellAt(row: number, col: number): Cell {
        return (this.theGrid[row][col]);
    }

    public plan(): void {
        this.theGrid.forEach(row => row.forEach(cell => cell.plan()));
    }

    public act(): void {
        this.theGrid.forEach(row => row.forEach(cell => cell.act());
    }
} // end class
