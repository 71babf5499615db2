import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private up = false;
    private goingUp = false;
    private buddies: Cell[] = [];
    tally = 0;

    isAlive(): boolean {
        return this.up;
    }

    toggle(): void {
        this.up = !this.up;
    }

    die(): void {
        this.up = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.buddies.push(neighbor);
    }

    plan(): void {
        for (const b of this.buddies) {
            if (b.isAlive()) this.tally++;
        }
        this.goingUp = this.tally == 3 || (this.up && this.tally == 2);
    }

    act(): void {
        this.up = this.goingUp;
        this.tally = 0;
    }
}
