import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private isLive = false;
    private willLive = false;
    private siblings: Cell[] = [];
    private seen = 0;

    isAlive(): boolean {
        return this.isLive;
    }

    toggle(): void {
        this.isLive = !this.isLive;
    }

    // back to how it started
    die(): void {
        this.isLive = false;
        this.siblings = [];
    }

    addNeighbor(neighbor: Cell): void {
        this.siblings.push(neighbor);
    }

    plan(): void {
        this.seen = 0;
        this.siblings.forEach(function (s) {
            if (s.isAlive()) {
                this.seen++;
            }
        });
        this.willLive = this.seen === 3 || (this.isLive && this.seen === 2);
    }

    act(): void {
        this.isLive = this.willLive;
    }
}
