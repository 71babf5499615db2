import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private dead = true;
    private deadNext = true;
    private buddies: Cell[] = [];

    isAlive(): boolean {
        return !this.dead;
    }

    toggle(): void {
        this.dead = !this.dead;
    }

    die(): void {
        this.dead = true;
    }

    addNeighbor(neighbor: Cell): void {
        this.buddies.push(neighbor);
    }

    plan(): void {
        var cnt = 0;
        this.buddies.forEach(function (b) {
            if (b.isAlive()) cnt++;
        });
        this.deadNext = this.dead ? cnt != 3 : cnt < 2 || cnt > 3;
    }

    act(): void {
        this.dead = this.deadNext;
    }
}
