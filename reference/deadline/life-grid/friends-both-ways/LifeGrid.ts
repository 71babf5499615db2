import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    board: LifeCell[][];

    constructor(rows: number, cols: number) {
        this.board = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));
        const dirs = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
        this.board.forEach((line, i) => {
            line.forEach((cell, j) => {
                for (const [a, b] of dirs) {
                    const other = this.board[i + a]?.[j + b];
                    if (other) this.link(cell, other);
                }
            });
        });
    }

    // being neighbours goes both ways
    private link(one: Cell, two: Cell) {
        one.addNeighbor(two);
        two.addNeighbor(one);
    }

    cellAt(row: number, col: number): Cell {
        return this.board[row][col];
    }

    plan(): void {
        this.board.flat().forEach(x => x.plan());
    }

    act(): void {
        this.board.flat().forEach(x => x.act());
    }
}
