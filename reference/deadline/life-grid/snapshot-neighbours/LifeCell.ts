import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private now = false;
    private later = false;
    // true for each living neighbour
    private neighbours: boolean[] = [];

    isAlive(): boolean {
        return this.now;
    }

    toggle(): void {
        if (this.now) {
            this.now = false;
        } else {
            this.now = true;
        }
    }

    die(): void {
        this.now = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbours.push(neighbor.isAlive());
    }

    plan(): void {
        let aliveNeighbors = 0;
        for (const state of this.neighbours) {
            if (state) aliveNeighbors++;
        }
        this.later = aliveNeighbors === 3 || (this.now && aliveNeighbors === 2);
    }

    act(): void {
        this.now = this.later;
    }
}
