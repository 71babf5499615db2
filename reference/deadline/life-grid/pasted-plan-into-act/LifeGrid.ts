import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const Directions = [
    { down: -1, right: -1 },
    { down: -1, right: 0 },
    { down: -1, right: 1 },
    { down: 0, right: -1 },
    { down: 0, right: 1 },
    { down: 1, right: 1 }, // bottom left
    { down: 1, right: 0 },
    { down: 1, right: 1 }, // bottom right
];

export class LifeGrid implements Grid {
    private Cells: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let R = 0; R < rows; R++) {
            this.Cells.push([]);
            for (let C = 0; C < cols; C++) {
                this.Cells[R].push(new LifeCell());
            }
        }
        for (let D of Directions) {
            for (let R = 0; R < rows; R++) {
                for (let C = 0; C < cols; C++) {
                    let R2 = R + D.down;
                    let C2 = C + D.right;
                    if (R2 >= 0 && C2 >= 0 && R2 < rows && C2 < cols) {
                        this.Cells[R][C].addNeighbor(this.Cells[R2][C2]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.Cells[row][col];
    }

    plan(): void {
        for (let Row of this.Cells) {
            for (let Item of Row) {
                Item.plan();
            }
        }
    }

    act(): void {
        for (let Row of this.Cells) {
            for (let Item of Row) {
                Item.plan();
            }
        }
    }
}
