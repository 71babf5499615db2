import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private value: number = 0;      // 1 alive, 0 dead
    private newValue: number = 0;
    private touching: Cell[] = [];

    isAlive(): boolean {
        return this.value == 1;
    }

    toggle(): void {
        this.value = 1 - this.value;
    }

    die(): void {
        this.value =
    }

    addNeighbor(neighbor: Cell): void {
        this.touching.push(neighbor);
    }

    plan(): void {
        let sum = 0;
        for (let i = this.touching.length - 1; i >= 0; i--) {
            if (this.touching[i].isAlive()) sum++;
        }
        if (sum == 3 || sum + this.value == 3) {
            this.newValue = 1;
        }
        else {
            this.newValue = 0;
        }
    }

    act(): void {
        this.value = this.newValue;
    }
}
