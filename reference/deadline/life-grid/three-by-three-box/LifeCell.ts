import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private living = false;
    private willLive = false;
    private around: Cell[] = [];

    isAlive(): boolean {
        return this.living;
    }

    toggle(): void {
        this.living = this.living ? false : true;
    }

    die(): void {
        throw new Error('Not implemented');
    }

    addNeighbor(neighbor: Cell): void {
        this.around.push(neighbor);
    }

    plan(): void {
        const total = this.around.filter(c => c.isAlive()).length;
        if (this.living) {
            this.willLive = total === 2 || total === 3;
        } else {
            this.willLive = total === 3;
        }
    }

    act(): void {
        this.living = this.willLive;
    }
}
