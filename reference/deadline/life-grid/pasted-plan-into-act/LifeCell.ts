import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private Alive: boolean = false;
    private NextAlive: boolean = false;
    private Neighbors: Cell[] = [];

    isAlive(): boolean {
        return this.Alive;
    }

    toggle(): void {
        if (this.Alive === false) {
            this.Alive = true;
        }
        if (this.Alive === true) {
            this.Alive = false;
        }
    }

    die(): void {
        this.Alive = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.Neighbors.push(neighbor);
    }

    plan(): void {
        let Count = 0;
        for (let N of this.Neighbors) {
            Count = N.isAlive() ? Count + 1 : Count;
        }
        if (this.Alive) {
            this.NextAlive = !(Count < 2 || Count > 3);
        }
        if (!this.Alive) {
            this.NextAlive = Count === 3;
        }
    }

    act(): void {
        this.Alive = this.NextAlive;
    }
}
