import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

export class LifeGrid implements Grid {
    private tiles: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let r = 0; r !== rows; r++) {
            this.tiles[r] = new Array<Cell>(cols);
            for (let c = 0; c !== cols; c++) {
                this.tiles[r][c] = new LifeCell();
            }
        }

        for (let r = 0; r !== rows; r++) {
            const top = r === 0 ? r : r - 1;
            const bottom = r === rows - 1 ? r : r + 1;
            for (let c = 0; c !== cols; c++) {
                const left = c === 0 ? c : c - 1;
                const right = c === cols - 1 ? c : c + 1;
                for (let i = top; i <= bottom; i++) {
                    for (let j = left; j <= right; j++) {
                        this.tiles[r][c].addNeighbor(this.tiles[i][j]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.tiles[row][col];
    }

    plan(): void {
        for (const tile of this.tiles.flat()) {
            tile.plan();
        }
    }

    act(): void {
        for (const tile of this.tiles.flat()) {
            tile.act();
        }
    }
}
