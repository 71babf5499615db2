import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private on = false;
    private onAfter = false;
    private close: Cell[] = [];

    isAlive(): boolean {
        return this.on;
    }

    toggle(): void {
        this.on = !this.on;
    }

    die(): void {
        this.on = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.close.push(neighbor);
    }

    private countUp() {
        let z = 0;
        for (let c of this.close) if (c.isAlive()) z++;
        return z;
    }

    plan(): void {
        this.onAfter = this.on;
        // underpopulation
        if (this.countUp() < 2) this.onAfter = false;
        // reproduction
        if (this.countUp() == 3) this.onAfter = true;
    }

    act(): void {
        this.on = this.onAfter;
    }
}
