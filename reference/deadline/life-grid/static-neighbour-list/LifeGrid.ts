import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell.js';

export default class LifeGrid implements Grid {
    private field: Cell[][] = [];
    constructor(rows: number, cols: number) {
        this.field = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
        const dRow = [-1, -1, -1, 0, 0, 1, 1, 1];
        const dCol = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (let y = 0; y < rows; y++) {
            for (let x = 0; x < cols; x++) {
                for (let d = 0; d < 8; d++) {
                    const other = this.field[y + dRow[d]]?.[x + dCol[d]];
                    if (other) {
                        this.field[y][x].addNeighbor(other);
                    }
                }
            }
        }
    }
    cellAt(row: number, col: number): Cell {
        return this.field[row][col];
    }
    // everyone plans
    plan(): void {
        for (let y = 0; y < this.field.length; y++) {
            for (let x = 0; x < this.field[0].length; x++) {
                this.field[y][x].plan();
            }
        }
    }
    // now update
    act(): void {
        for (let y = 0; y < this.field.length; y++) {
            for (let x = 0; x < this.field[0].length; x++) {
                this.field[y][x].act();
            }
        }
    }
}
