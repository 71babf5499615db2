import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
    private layout: Cell[][] = [];

    constructor(private rows: number, private cols: number) {
        for (let row = 0; row < rows; row++) {
            this.layout[row] = [];
            for (let col = 0; col < cols; col++) {
                this.layout[row][col] = new LifeCell();
            }
        }
        for (let row = 0; row < rows; row++) {
            for (let col = 0; col < cols; col++) {
                this.giveNeighbors(row, col);
            }
        }
    }

    private giveNeighbors(row: number, col: number): void {
        for (let rowOffset = -1; rowOffset <= 1; rowOffset++) {
            for (let colOffset = -1; colOffset < 1; colOffset++) {
                if (rowOffset === 0 && colOffset === 0) continue;
                const newRow = row + rowOffset;
                const newCol = col + colOffset;
                if (newRow >= 0 && newRow < this.rows && newCol >= 0 && newCol < this.cols) {
                    this.layout[row][col].addNeighbor(this.layout[newRow][newCol]);
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.layout[row][col];
    }

    plan(): void {
        for (const row of this.layout) for (const cell of row) cell.plan();
    }

    act(): void {
        for (const row of this.layout) for (const cell of row) cell.act();
    }
}
