import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const REACH = 1;

export class LifeGrid implements Grid {
    private cellArray: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
            this.cellArray[rowIndex] = [];
            for (let colIndex = 0; colIndex < cols; colIndex++) {
                this.cellArray[rowIndex][colIndex] = new LifeCell();
            }
        }

        for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
            for (let colIndex = 0; colIndex < cols; colIndex++) {
                for (let rowOffset = -REACH; rowOffset <= REACH; rowOffset++) {
                    for (let colOffset = -REACH; colOffset <= REACH; colOffset++) {
                        if (rowOffset === 0 && colOffset === 0) {
                            break; // skip itself
                        }
                        const targetRow = rowIndex + rowOffset;
                        const targetCol = colIndex + colOffset;
                        if (targetRow >= 0 && targetRow < rows && targetCol >= 0 && targetCol < cols) {
                            this.cellAt(rowIndex, colIndex).addNeighbor(this.cellAt(targetRow, targetCol));
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.cellArray[row][col];
    }

    plan(): void {
        for (const currentRow of this.cellArray) {
            for (const currentCell of currentRow) currentCell.plan();
        }
    }

    act(): void {
        for (const currentRow of this.cellArray) {
            for (const currentCell of currentRow) currentCell.act();
        }
    }
}
