import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private living: boolean;
    private willLive: boolean;
    private neighborList: Cell[];

    constructor() {
        this.living = false;
        this.willLive = false;
        this.neighborList = [];
    }

    isAlive(): boolean {
        return this.living;
    }

    toggle(): void {
        if (this.living == true) {
            this.living = false;
        } else {
            this.living = true;
        }
    }

    die(): void {
        this.living = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.neighborList.push(neighbor);
    }

    plan(): void {
        let total: number = 0;
        for (let i = 0; i < this.neighborList.length; i++) {
            if (this.neighborList[i].isAlive() == true) {
                total = total + 1;
            }
        }
        if (this.living == true && total < 2) {
            this.willLive = false; // lonely
        } else if (this.living == true && total > 3) {
            this.willLive = false; // crowded
        } else if (this.living == false && total == 3) {
            this.willLive = true; // born
        } else {
            this.willLive = this.living;
        }
    }

    act(): void {
        this.living = this.willLive;
    }
}
