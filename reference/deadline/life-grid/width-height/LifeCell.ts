import type { Cell } from './Cell';

const DEAD = 0;
const ALIVE = 1;

export class LifeCell implements Cell {
    private value = DEAD;
    private newValue = DEAD;
    private nearby: Cell[] = [];

    isAlive(): boolean {
        return this.value === ALIVE;
    }

    toggle(): void {
        this.value = 1 - this.value;
    }

    die(): void {
        this.value = DEAD;
    }

    addNeighbor(neighbor: Cell): void {
        this.nearby[this.nearby.length] = neighbor;
    }

    plan(): void {
        let sum = 0;
        for (const n of this.nearby) {
            sum += Number(n.isAlive());
        }

        if (this.value === ALIVE && sum > 1 && sum < 3) {
            this.newValue = ALIVE;
        } else if (this.value === DEAD && sum === 3) {
            this.newValue = ALIVE;
        } else {
            this.newValue = DEAD;
        }
    }

    act(): void {
        this.value = this.newValue;
    }
}
