import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export default class LifeGrid implements Grid {
    private world: LifeCell[][] = [];

    constructor(width: number, height: number) {
        for (let y = 0; y < height; y++) {
            const strip: LifeCell[] = [];
            for (let x = 0; x < width; x++) {
                strip.push(new LifeCell());
            }
            this.world.push(strip);
        }

        for (let y = 0; y < height; y++) {
            for (let x = 0; x < width; x++) {
                this.link(x, y, x - 1, y - 1);
                this.link(x, y, x, y - 1);
                this.link(x, y, x + 1, y - 1);
                this.link(x, y, x - 1, y);
                this.link(x, y, x + 1, y);
                this.link(x, y, x - 1, y + 1);
                this.link(x, y, x, y + 1);
                this.link(x, y, x + 1, y + 1);
            }
        }
    }

    private link(x: number, y: number, x2: number, y2: number): void {
        if (this.world[y2] !== undefined && this.world[y2][x2] !== undefined) {
            this.world[y][x].addNeighbor(this.world[y2][x2]);
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.world[row][col];
    }

    plan(): void {
        for (const strip of this.world) {
            for (const c of strip) {
                c.plan();
            }
        }
    }

    act(): void {
        for (const strip of this.world) {
            for (const c of strip) {
                c.act();
            }
        }
    }
}
