import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private flag: boolean = false;
    private savedFlag: boolean = false;
    private adj: Cell[] = [];

    isAlive(): boolean {
        return (this.flag);
    }

    toggle(): void {
        if (this.flag) {
            this.flag = false;
        }
        if (!this.flag) {
            this.flag = true;
        }
    }

    die(): void {
        this.flag = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.adj.push(neighbor);
    }

    plan(): void {
        let hits: number = 0;
        for (let k: number = 0; k <= this.adj.length - 1; k++) {
            hits += (this.adj[k].isAlive() ? 1 : 0);
        }
        this.savedFlag = ((hits === 3) || ((hits === 2) && this.flag));
    }

    act(): void {
        this.flag = this.savedFlag;
    }
}
