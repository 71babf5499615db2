import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private squares: LifeCell[][] = [];

    constructor(rows: number, cols: number) {
        // first make them all
        for (let i = 0; i < rows; i++) {
            this.squares[i] = [];
            for (let j = 0; j < cols; j++) {
                this.squares[i][j] = new LifeCell();
            }
        }
        // now they meet their friends
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let a = i - 1; a <= i + 1; a++) {
                    for (let b = j - 1; b <= j + 1; b++) {
                        if (a >= 0 && a < rows && b >= 0 && b < cols && !(a == i && b == j)) {
                            this.squares[i][j].addNeighbor(this.squares[a][b]);
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.squares[row][col];
    }

    plan(): void {
        for (let i = 0; i < this.squares.length; i++) {
            for (let j = 0; j < this.squares[i].length; j++) {
                this.squares[i][j].plan();
            }
        }
    }

    act(): void {
        for (let i = 0; i < this.squares.length; i++) {
            for (let j = 0; j < this.squares[i].length; j++) {
                this.squares[i][j].act();
            }
        }
    }
}
