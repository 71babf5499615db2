import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    // instance variables
    private arr: LifeCell[][];

    constructor(rows: number, cols: number) {
        this.arr = new Array(rows);
        for (var i = 0; i < rows; i++) {
            this.arr[i] = new Array(cols);
            for (var j = 0; j < cols; j++) {
                this.arr[i][j] = new LifeCell();
            }
        }
        // start at 1 so there is no out of bounds exception
        for (var i = 1; i < rows - 1; i++) {
            for (var j = 1; j < cols - 1; j++) {
                for (var a = i - 1; a <= i + 1; a++) {
                    for (var b = j - 1; b <= j + 1; b++) {
                        if (a != i || b != j) {
                            this.arr[i][j].addNeighbor(this.arr[a][b]);
                        }
                    }
                }
            }
        }
    } // end constructor

    public cellAt(row: number, col: number): Cell {
        return this.arr[row][col];
    }

    public plan(): void {
        for (var i = 0; i < this.arr.length; i++) {
            for (var j = 0; j < this.arr[i].length; j++) {
                this.arr[i][j].plan();
            }
        }
    }

    public act(): void {
        for (var i = 0; i < this.arr.length; i++) {
            for (var j = 0; j < this.arr[i].length; j++) {
                this.arr[i][j].act();
            }
        }
    }
} // end class
