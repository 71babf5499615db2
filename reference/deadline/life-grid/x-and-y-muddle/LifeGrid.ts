import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private pixels: Cell[][] = [];

    constructor(width: number, height: number) {
        for (let y = 0; y < height; y++) {
            this.pixels[y] = [];
            for (let x = 0; x < width; x++) {
                this.pixels[y][x] = new LifeCell();
            }
        }

        for (let y = 0; y < height; y++) {
            for (let x = 0; x < width; x++) {
                for (let dy = -1; dy <= 1; dy++) {
                    if (y + dy < 0 || y + dy >= height) continue;
                    for (let dx = -1; dx <= 1; dx++) {
                        if (x + dx < 0 || x + dx >= width) continue;
                        if (dx || dy) this.pixels[y][x].addNeighbor(this.pixels[y + dy][x + dx]);
                    }
                }
            }
        }
    }

    cellAt(y: number, x: number): Cell {
        return this.pixels[y][x];
    }

    plan(): void {
        for (const scanline of this.pixels)
            for (const p of scanline) p.plan();
    }

    act(): void {
        for (const scanline of this.pixels)
            for (const p of scanline) p.act();
    }
}
