import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private allOfTheCells: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
            this.allOfTheCells.push([]);
            for (let columnIndex = 0; columnIndex < cols; columnIndex++) {
                this.allOfTheCells[rowIndex].push(new LifeCell());
            }
        }
        for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
            for (let columnIndex = 0; columnIndex < cols; columnIndex++) {
                for (let otherRow = rowIndex - 1; otherRow <= rowIndex + 1; otherRow++) {
                    for (let otherColumn = columnIndex - 1; otherColumn <= columnIndex + 1; otherColumn++) {
                        const isInside = otherRow >= 0 && otherRow < rows && otherColumn >= 0 && otherColumn < cols;
                        const isSameCell = otherRow === rowIndex && otherColumn === columnIndex;
                        if (isInside && !isSameCell) {
                            this.introduce(this.cellAt(rowIndex, columnIndex), this.cellAt(otherRow, otherColumn));
                        }
                    }
                }
            }
        }
    }

    private introduce(firstCell: Cell, secondCell: Cell): void {
        firstCell.addNeighbor(secondCell);
        secondCell.addNeighbor(firstCell);
    }

    cellAt(row: number, col: number): Cell {
        return this.allOfTheCells[row][col];
    }

    plan(): void {
        for (const currentRow of this.allOfTheCells) {
            for (const currentCell of currentRow) {
                currentCell.plan();
            }
        }
    }

    act(): void {
        for (const currentRow of this.allOfTheCells) {
            for (const currentCell of currentRow) {
                currentCell.act();
            }
        }
    }
}
