import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private buffer: Cell[] = []; /* row major */
    private stride: number;

    constructor(rows: number, cols: number) {
        this.stride = cols;
        for (let i = 0; i < rows * cols; ++i) {
            this.buffer.push(new LifeCell());
        }
        for (let i = 0; i < rows * cols; ++i) {
            const r = Math.floor(i / cols);
            const c = i % cols;
            for (let y = r - 1; y <= r + 1; ++y) {
                for (let x = c - 1; x <= c + 1; ++x) {
                    const ok = y >= 0 && y < rows && x >= 0 && x < cols;
                    if (ok && (y != r || x != c)) {
                        this.buffer[i].addNeighbor(this.cellAt(y, x));
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.buffer[row * this.stride + col];
    }

    plan(): void {
        for (let i = 0; i < this.buffer.length; ++i) {
            this.buffer[i].plan();
        }
    }

    act(): void {
        for (let i = 0; i < this.buffer.length - 1; ++i) {
            this.buffer[i].act();
        }
    }
}
