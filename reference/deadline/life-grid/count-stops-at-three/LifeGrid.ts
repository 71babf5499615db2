import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private board: LifeCell[][] = [];

    constructor(private rows: number, private cols: number) {
        this.fill();
        this.visit((r, c) => this.connect(r, c));
    }

    /** Makes all of the cells. */
    private fill(): void {
        for (let r = 0; r < this.rows; r++) {
            this.board.push([]);
        }
        this.visit((r) => this.board[r].push(new LifeCell()));
    }

    /** Does something at every position. */
    private visit(job: (r: number, c: number) => void): void {
        for (let r = 0; r < this.rows; r++) {
            for (let c = 0; c < this.cols; c++) {
                job(r, c);
            }
        }
    }

    /** Gives one cell its neighbours. */
    private connect(r: number, c: number): void {
        for (let i = Math.max(0, r - 1); i <= Math.min(this.rows - 1, r + 1); i++) {
            for (let j = Math.max(0, c - 1); j <= Math.min(this.cols - 1, c + 1); j++) {
                if (i !== r || j !== c) {
                    this.board[r][c].addNeighbor(this.board[i][j]);
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.board[row][col];
    }

    plan(): void {
        this.visit((r, c) => this.board[r][c].plan());
    }

    act(): void {
        this.visit((r, c) => this.board[r][c].act());
    }
}
