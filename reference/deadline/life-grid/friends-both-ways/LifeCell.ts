import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private living: boolean;
    private willLive: boolean;
    private friends: Cell[];

    constructor() {
        this.living = false;
        this.willLive = false;
        this.friends = [];
    }

    isAlive(): boolean {
        return this.living;
    }

    toggle(): void {
        this.living = this.living ? false : true;
    }

    die(): void {
        this.living = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.friends = [...this.friends, neighbor];
    }

    plan(): void {
        const total = this.friends.filter(f => f.isAlive()).length;
        if (this.living) {
            const lonely = total < 2;
            const crowded = total > 4;
            this.willLive = !lonely && !crowded;
        } else {
            this.willLive = total == 3;
        }
    }

    act(): void {
        this.living = this.willLive;
    }
}
