import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

// I keep everything in one long list so plan and act only need one loop
export class LifeGrid implements Grid {
    private list: LifeCell[] = [];
    width: number;
    height: number;

    constructor(rows: number, cols: number) {
        this.height = rows;
        this.width = cols;
        for (let i = 0; i < rows * cols; i++) {
            this.list.push(new LifeCell());
        }
        for (let i = 0; i < this.list.length; i++) {
            const y = Math.floor(i / this.width);
            const x = i % this.width;
            for (let yy = y - 1; yy <= y + 1; yy++) {
                for (let xx = x - 1; xx <= x + 1; xx++) {
                    if (yy < 0 || xx < 0 || yy >= this.height || xx >= this.width) continue;
                    if (yy == y && xx == x) continue;
                    this.list[i].addNeighbor(this.cellAt(yy, xx));
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.list[row * this.height + col];
    }

    plan(): void {
        this.list.forEach(c => c.plan());
    }

    act(): void {
        this.list.forEach(c => c.act());
    }
}
