import type { Cell } from './Cell';

export class LifeCell implements Cell {
    status: boolean;
    newStatus: boolean;
    list: Cell[];

    constructor() {
        this.status = false;
        this.newStatus = false;
        this.list = [];
    }

    isAlive(): boolean {
        return this.status;
    }

    toggle(): void {
        if (this.status == true) {
            this.status = false;
        } else {
            this.status = true;
        }
    }

    die(): void {
        this.status = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.list.push(neighbor);
    }

    plan(): void {
        // step 1 count
        let num = 0;
        for (let i = 0; i < this.list.length; i++) {
            if (this.list[i].isAlive() == true) {
                num = num + 1;
            }
        }
        // step 2 rules
        if (num == 3) {
            this.newStatus = true;
        } else if (num == 2) {
            this.newStatus = this.status;
        } else {
            this.newStatus = false;
        }
    }

    act(): void {
        this.status = this.newStatus;
    }
}
