import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private currentState: boolean;
    private futureState: boolean;
    protected neighborList: Cell[];

    constructor() {
        this.currentState = false;
        this.futureState = false;
        this.neighborList = [];
    }

    isAlive(): boolean {
        return this.currentState;
    }

    toggle(): void {
        if (this.currentState) {
            this.currentState = false;
        } else {
            this.currentState = true;
        }
    }

    die(): void {
        this.futureState = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.neighborList.push(neighbor);
    }

    plan(): void {
        let numAlive = 0;
        for (const n of this.neighborList) {
            if (n.isAlive() == true) {
                numAlive = numAlive + 1;
            }
        }

        if (this.currentState && (numAlive == 2 || numAlive == 3)) {
            this.futureState = true; // survives
        } else if (!this.currentState && numAlive == 3) {
            this.futureState = true; // born
        } else {
            this.futureState = false;
        }
    }

    act(): void {
        this.currentState = this.futureState;
    }
}
