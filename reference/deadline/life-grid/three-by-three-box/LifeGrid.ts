import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private board: Cell[][];

    constructor(rows: number, cols: number) {
        this.board = [];
        for (let y = 0; y < rows; y++) {
            const line: Cell[] = [];
            for (let x = 0; x < cols; x++) {
                line.push(new LifeCell());
            }
            this.board.push(line);
        }

        for (let y = 0; y < rows; y++) {
            for (let x = 0; x < cols; x++) {
                // min and max keep it on the board
                const top = Math.max(0, y - 1);
                const bottom = Math.min(rows - 1, y + 1);
                const left = Math.max(0, x - 1);
                const right = Math.min(cols - 1, x + 1);
                for (let a = top; a <= bottom; a++) {
                    for (let b = left; b <= right; b++) {
                        this.board[y][x].addNeighbor(this.board[a][b]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.board[row][col];
    }

    plan(): void {
        this.board.forEach(line => line.forEach(c => c.plan()));
    }

    act(): void {
        this.board.forEach(line => line.forEach(c => c.act()));
    }
}
