import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function range(n: number): number[] {
    return [...Array(n).keys()];
}

export class LifeGrid implements Grid {
    private A: Cell[][];

    constructor(rows: number, cols: number) {
        this.A = range(rows).map(() => range(cols).map(() => new LifeCell()));
        for (let i of range(rows)) {
            for (let j of range(cols)) {
                for (let p of range(rows).filter(p => Math.abs(p - i) <= 1)) {
                    for (let q of range(cols).filter(q => Math.abs(q - j) <= 1)) {
                        if (p != i || q != j) {
                            this.A[i][j].addNeighbor(this.A[p][q]);
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.A[row, col];
    }

    plan(): void {
        for (let a of this.A.flat()) a.plan();
    }

    act(): void {
        for (let a of this.A.flat()) a.act();
    }
}
