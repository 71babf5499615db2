import type { Cell } from './Cell.ts';

export class LifeCell implements Cell {
    private active: boolean = false;
    private activeNeighbors: number = 0;
    private links: Cell[] = [];

    isAlive(): boolean {
        return this.active;
    }

    toggle(): void {
        this.active = !this.active;
    }

    die(): void {
        this.active = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.links.push(neighbor);
    }

    // look around
    plan(): void {
        for (const link of this.links) {
            if (link.isAlive()) {
                this.activeNeighbors++;
            }
        }
    }

    // use what we saw
    act(): void {
        if (this.activeNeighbors !== 2) {
            this.active = this.activeNeighbors === 3;
        }
        this.activeNeighbors = 0;
    }
}
