import type { Cell } from './Cell';

/** @author Student B, section B */
export class LifeCell implements Cell {

    private alive: boolean;
    private shouldLive: boolean;
    private neighbors: Array<Cell>;

    public constructor() {
        this.alive = false;
        this.shouldLive = false;
        this.neighbors = new Array<Cell>();
    }

    public isAlive(): boolean {
        return this.alive;
    }

    public toggle(): void {
        this.alive = !this.alive;
    }

    public die(): void {
        this.alive = false;
    }

    public addNeighbor(neighbor: Cell): void {
        this.neighbors.push(neighbor);
    }

    public plan(): void {
        int numLiving = 0;
        for (const n of this.neighbors) {
            if (n.isAlive()) {
                numLiving++;
            }
        }
        if (this.alive) {
            this.shouldLive = (numLiving == 2 || numLiving == 3);
        } else {
            this.shouldLive = (numLiving == 4);
        }
    }

    public act(): void {
        this.alive = this.shouldLive;
    }
}
