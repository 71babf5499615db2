import type { Cell } from './Cell';

export class LifeCell implements Cell {

    private static readonly MIN_NEIGHBORS = 2;
    private static readonly MAX_NEIGHBORS = 3;

    private alive: boolean = false;
    private nextAlive: boolean = false;
    private neighborList: Cell[] = [];

    public isAlive(): boolean {
        return this.alive;
    }

    public toggle(): void {
        this.setAlive(!this.alive);
    }

    public die(): void {
        this.setAlive(false);
    }

    private setAlive(alive: boolean): void {
        this.alive = alive;
    }

    public addNeighbor(neighbor: Cell): void {
        this.neighborList.push(neighbor);
    }

    private getLiveCount(): number {
        let count: number = 0;
        for (const c of this.neighborList) {
            if (c.isAlive()) {
                count++;
            }
        }
        return count;
    }

    public plan(): void {
        const count: number = this.getLiveCount();
        if (this.alive) {
            this.nextAlive = count >= LifeCell.MIN_NEIGHBORS && count <= LifeCell.MAX_NEIGHBORS;
        } else {
            this.nextAlive = count == LifeCell.MIN_NEIGHBORS;
        }
    }

    public act(): void {
        this.setAlive(nextAlive);
    }

}
