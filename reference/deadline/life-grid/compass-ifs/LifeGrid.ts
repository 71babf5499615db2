import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private grid: LifeCell[][];
    private numRows: number;
    private numCols: number;

    constructor(rows: number, cols: number) {
        this.numRows = rows;
        this.numCols = cols;
        this.grid = [];
        for (let row = 0; row < rows; row++) {
            this.grid.push([]);
            for (let col = 0; col < cols; col++) {
                this.grid[row].push(new LifeCell());
            }
        }

        for (let row = 0; row < rows; row++) {
            for (let col = 0; col < cols; col++) {
                const me = this.grid[row][col];
                // north
                if (row > 0) me.addNeighbor(this.grid[row - 1][col]);
                // south
                if (row < rows - 1) me.addNeighbor(this.grid[row + 1][col]);
                // west
                if (col > 1) me.addNeighbor(this.grid[row][col - 1]);
                // east
                if (col < cols - 1) me.addNeighbor(this.grid[row][col + 1]);
                // north west
                if (row > 0 && col > 0) me.addNeighbor(this.grid[row - 1][col - 1]);
                // north east
                if (row > 0 && col < cols - 1) me.addNeighbor(this.grid[row - 1][col + 1]);
                // south west
                if (row < rows - 1 && col > 0) me.addNeighbor(this.grid[row + 1][col - 1]);
                // south east
                if (row < rows - 1 && col < cols - 1) me.addNeighbor(this.grid[row + 1][col + 1]);
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.grid[row][col];
    }

    plan(): void {
        for (let row = 0; row < this.numRows; row++) {
            for (let col = 0; col < this.numCols; col++) {
                this.grid[row][col].plan();
            }
        }
    }

    act(): void {
        for (let row = 0; row < this.numRows; row++) {
            for (let col = 0; col < this.numCols; col++) {
                this.grid[row][col].act();
            }
        }
    }
}
