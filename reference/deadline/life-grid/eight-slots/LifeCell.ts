import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private alive: boolean = false;
    private nextAlive: boolean = false;
    private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];
    private used: number = 0;

    isAlive(): boolean {
        return this.alive;
    }

    toggle(): void {
        this.alive = !alive;
    }

    die(): void {
        this.alive = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.slots[this.used] = neighbor;
        this.used++;
    }

    plan(): void {
        let found = 0;
        for (let s = 0; s < 7; s++) {
            const n = this.slots[s];
            if (n !== null && n.isAlive()) {
                found++;
            }
        }
        if (found === 3) {
            this.nextAlive = true;
        } else if (found === 2 && this.alive) {
            this.nextAlive = true;
        } else {
            this.nextAlive = false;
        }
    }

    act(): void {
        this.alive = this.nextAlive;
    }
}
