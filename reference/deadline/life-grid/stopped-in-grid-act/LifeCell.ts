import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private isLiving = false; // now
    private nextLiving = false; // next round
    private nbrs: Cell[] = [];

    isAlive(): boolean {
        return this.isLiving;
    }

    toggle(): void {
        if (this.isLiving) {
            this.isLiving = false;
        } else {
            this.isLiving = true;
        }
    }

    die(): void {
        this.isLiving = true;
    }

    addNeighbor(neighbor: Cell): void {
        this.nbrs.push(neighbor);
    }

    plan(): void {
        let c = 0;
        this.nbrs.forEach(function (n) {
            if (n.isAlive()) {
                c += 1;
            }
        });
        this.nextLiving = false;
        if (this.isLiving && c == 2) this.nextLiving = true;
        if (c == 3) this.nextLiving = true;
    }

    act(): void {
        this.isLiving = this.nextLiving;
    }
}
