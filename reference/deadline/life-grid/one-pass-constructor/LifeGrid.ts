import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    public theGrid : Cell[][] = [];

    constructor(rows : number, cols : number) {
        for (let r = 0; r < rows; r++) {
            this.theGrid[r] = [];
            for (let c = 0; c < cols; c++) {
                let fresh = new LifeCell();
                this.theGrid[r][c] = fresh;
                for (let i = r - 1; i <= r + 1; i++) {
                    for (let j = c - 1; j <= c + 1; j++) {
                        if (this.theGrid[i] != undefined && this.theGrid[i][j] != undefined) {
                            if (i != r || j != c) {
                                fresh.addNeighbor(this.theGrid[i][j]);
                            }
                        }
                    }
                }
            } //end cols
        } //end rows
    }

    cellAt(row : number, col : number) : Cell {
        return (this.theGrid[row][col]);
    }

    plan() : void {
        for (let row of this.theGrid) {
            for (let one of row) {
                one.plan();
            }
        }
    }

    act() : void {
        for (let row of this.theGrid) {
            for (let one of row) {
                one.act();
            }
        }
    }
} //end class
