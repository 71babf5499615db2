import { Cell } from "./Cell";

export class LifeCell implements Cell {
    private on: boolean;
    private onNext: boolean;
    private around: Cell[];

    constructor() {
        this.on = false;
        this.onNext = false;
        this.around = [];
    }

    isAlive(): boolean { return this.on; }

    toggle(): void { this.on = !this.on; }

    die(): void { this.on = false; }

    addNeighbor(neighbor: Cell): void { this.around.push(neighbor); }

    plan(): void {
        const total = this.around.reduce((sum, c) => sum + (c.isAlive() ? 1 : 0), 0);
        this.onNext = total == 3 || (total == 2 && this.on);
    }

    act(): void { this.on = this.onNext; }
}
