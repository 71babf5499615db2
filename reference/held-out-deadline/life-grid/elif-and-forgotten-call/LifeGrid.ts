import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    readonly tiles: Cell[][] = [];

    constructor(rows: number, cols: number) {
        this.makeTiles(rows, cols);
    }

    private makeTiles(rows: number, cols: number): void {
        for (let i = 0; i < rows; i++) {
            this.tiles.push(Array.from(Array(cols), () => new LifeCell()));
        }
    }

    private connectTiles(): void {
        for (let i = 0; i < this.tiles.length; i++) {
            for (let j = 0; j < this.tiles[i].length; j++) {
                this.connectRow(this.tiles[i][j], i - 1, [j - 1, j, j + 1]);
                this.connectRow(this.tiles[i][j], i, [j - 1, j + 1]);
                this.connectRow(this.tiles[i][j], i + 1, [j - 1, j, j + 1]);
            }
        }
    }

    private connectRow(tile: Cell, row: number, cols: number[]): void {
        if (!this.tiles[row]) return;
        for (const col of cols) {
            if (this.tiles[row][col]) tile.addNeighbor(this.tiles[row][col]);
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.tiles[row][col];
    }

    plan(): void {
        this.tiles.forEach(row => row.forEach(tile => tile.plan()));
    }

    act(): void {
        this.tiles.forEach(row => row.forEach(tile => tile.act()));
    }
}
