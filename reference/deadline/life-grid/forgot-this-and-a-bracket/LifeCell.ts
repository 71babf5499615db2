import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private alive: boolean;
    private aliveAfter: boolean;
    private neighbors: Cell[];

    public constructor() {
        this.alive = false;
        this.aliveAfter = false;
        this.neighbors = [];
    }

    public isAlive(): boolean {
        return (this.alive);
    }

    public toggle(): void {
        this.alive = !(this.alive);
    }

    public die(): void {
        this.alive = false;
    }

    public addNeighbor(neighbor: Cell): void {
        this.neighbors.push(neighbor);
    }

    public plan(): void {
        let numAlive: number = 0;
        for (const n of neighbors) {
            if (n.isAlive()) {
                numAlive++;
            }
        } // end for
        if (this.alive) {
            this.aliveAfter = (numAlive == 2 || numAlive == 3);
        }
        else {
            this.aliveAfter = (numAlive == 3);
        }
    } // end plan

    public act(): void {
        this.aliveAfter ? this.alive = true : this.die();
    }
} // end class
