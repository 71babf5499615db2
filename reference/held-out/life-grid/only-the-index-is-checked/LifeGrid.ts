import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

const OFFSETS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

export class LifeGrid implements Grid {
    private list: LifeCell[] = [];

    constructor(private rows: number, private cols: number) {
        for (let n = 0; n < rows * cols; n++) {
            this.list.push(new LifeCell());
        }
        for (let n = 0; n < this.list.length; n++) {
            for (const [down, across] of OFFSETS) {
                const r = Math.floor(n / cols) + down;
                const c = (n % cols) + across;
                const index = r * cols + c;
                if (index >= 0 && index < this.list.length) {
                    this.list[n].addNeighbor(this.list[index]);
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        return this.list[row * this.cols + col];
    }

    public plan(): void {
        for (let n = 0; n < this.list.length; n++) {
            this.list[n].plan();
        }
    }

    public act(): void {
        for (let n = 0; n < this.list.length; n++) {
            this.list[n].act();
        }
    }
}
