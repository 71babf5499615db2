import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private x_t = false; // state at time t
    private x_t1 = false; // state at time t+1
    private kernel: Cell[] = [];

    isAlive(): boolean {
        return this.x_t;
    }

    toggle(): void {
        this.x_t = !this.x_t;
    }

    die(): void {
        this.x_t = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.kernel.append(neighbor);
    }

    plan(): void {
        let s = this.kernel.map(k => +k.isAlive()).reduce((a, b) => a + b, 0);
        let outcome = false;
        if (this.x_t) {
            outcome = s == 2 || s == 3;
        } else if (s == 3) {
            let outcome = true;
        }
        this.x_t1 = outcome;
    }

    act(): void {
        this.x_t = this.x_t1;
    }
}
