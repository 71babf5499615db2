import { Cell } from "./Cell";

export class LifeCell implements Cell {
    private value: number = 0;
    private planned: number = 0;
    private others: Cell[] = [];

    public isAlive(): boolean {
        return this.value == 1;
    }

    public toggle(): void {
        this.value = 1 - this.value;
    }

    public die(): void {
        this.value = 0;
    }

    public addNeighbor(neighbor: Cell): void {
        this.others[this.others.length] = neighbor;
    }

    public plan(): void {
        let sum = 0;
        for (let i = 0; i < this.others.length; i++) {
            sum += this.others[i].isAlive() ? 1 : 0;
        }
        if (sum == 3 || sum + this.value == 3) {
            this.planned = 1;
        } else {
            this.planned = 0;
        }
    }

    public act(): void {
        this.value = this.planned;
    }
}
