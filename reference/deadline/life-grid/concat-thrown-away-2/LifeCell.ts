import type { Cell } from './Cell';

export class LifeCell implements Cell {
    protected _alive = false;
    protected _next = false;
    protected _cells: Cell[] = [];

    isAlive(): boolean {
        return this._alive;
    }

    toggle(): void {
        this._alive = !this._alive;
    }

    die(): void {
        this._alive = false;
    }

    addNeighbor(neighbor: Cell): void {
        this._cells.concat([neighbor]);
    }

    private get liveCount(): number {
        return this._cells.filter(c => c.isAlive()).length;
    }

    plan(): void {
        if (this._alive) {
            this._next = this.liveCount >= 2 && this.liveCount <= 3;
        } else {
            this._next = this.liveCount === 3;
        }
    }

    act(): void {
        this._alive = this._next;
    }
}
