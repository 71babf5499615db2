import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    board: LifeCell[][];

    constructor(rows: number, cols: number) {
        this.board = [];
        for (let i = 0; i < rows; i++) {
            this.board[i] = [];
            for (let j = 0; j < cols; j++) {
                this.board[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                let me = this.board[i][j];
                // top left
                if (i > 0 && j > 0) {
                    me.addNeighbor(this.board[i - 1][j - 1]);
                }
                // top
                if (i > 0) {
                    me.addNeighbor(this.board[i - 1][j]);
                }
                // top right
                if (i > 0 && j < cols - 1) {
                    me.addNeighbor(this.board[i - 1][j + 1]);
                }
                // left
                if (j > 0) {
                    me.addNeighbor(this.board[i][j - 1]);
                }
                // right
                if (j < cols - 1) {
                    me.addNeighbor(this.board[i][j + 1]);
                }
                // bottom
                if (i < rows - 1) {
                    me.addNeighbor(this.board[i + 1][j]);
                }
                // bottom left
                if (i < rows - 1 && j > 0) {
                    me.addNeighbor(this.board[i + 1][j]);
                }
                // bottom right
                if (i < rows - 1 && j < cols - 1) {
                    me.addNeighbor(this.board[i + 1][j + 1]);
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.board[row][col];
    }

    plan(): void {
        for (let i = 0; i < this.board.length; i++) {
            for (let j = 0; j < this.board[i].length; j++) {
                this.board[i][j].plan();
            }
        }
    }

    act(): void {
        for (let i = 0; i < this.board.length; i++) {
            for (let j = 0; j < this.board[i].length; j++) {
                this.board[i][j].act();
            }
        }
    }
}
