import type { Cell } from './Cell';

// One little square!
export class LifeCell implements Cell {
    private living: boolean = false;
    private willLive: boolean = false;
    private friends: Cell[] = [];

    isAlive(): boolean {
        return this.living;
    }

    // flip it
    toggle(): void {
        if (this.living == true) {
            this.living = false;
        }
        if (this.living == false) {
            this.living = true;
        }
    }

    die(): void {
        this.living = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.friends.push(neighbor);
    }

    plan(): void {
        let total = 0;
        // the rules only go up to 3 so this is faster
        for (let i = 0; i < this.friends.length && total < 3; i++) {
            if (this.friends[i].isAlive()) {
                total++;
            }
        }
        this.willLive = total == 3 || (total == 2 && this.living);
    }

    act(): void {
        this.living = this.willLive;
    }
}
