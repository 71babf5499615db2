import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private map: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let r: number = 0; r < rows; r++) {
            this.map.push([]);
            for (let c: number = 0; c < cols; c++) {
                this.map[r].push(new LifeCell());
            }
        }
        const offsets: [number, number][] = [
            [-1, -1], [-1, 0], [-1, 1],
            [0, -1], [0, 1],
            [1, -1], [1, 0], [1, 1
        ];
        for (let r: number = 0; r < rows; r++) {
            for (let c: number = 0; c < cols; c++) {
                for (const o of offsets) {
                    const tr: number = r + o[0];
                    const tc: number = c + o[1];
                    if ((tr > -1) && (tr < rows) && (tc > -1) && (tc < cols)) {
                        this.map[r][c].addNeighbor(this.map[tr][tc]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return (this.map[row][col]);
    }

    plan(): void {
        for (const cell of this.map.flat()) {
            cell.plan();
        }
    }

    act(): void {
        for (const cell of this.map.flat()) {
            cell.plan();
        }
    }
}
