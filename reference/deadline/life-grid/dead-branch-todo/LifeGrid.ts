import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private area: Cell[][];

    constructor(rows: number, cols: number) {
        this.area = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
        const shifts = [-1, 0, 1];
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                for (const s of shifts) {
                    for (const t of shifts) {
                        // at() gives undefined if theres nothing there
                        const maybe = this.area.at(r + s)?.at(c + t);
                        if (maybe && (s || t)) this.area[r][c].addNeighbor(maybe);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.area[row][col];
    }

    plan(): void {
        for (const cell of this.area.flat()) cell.plan();
    }

    act(): void {
        for (const cell of this.area.flat()) cell.act();
    }
}
