import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private alive: boolean;
    private nextAlive: boolean;
    private neighbors: Array<LifeCell>;

    public constructor() {
        this.alive = false;
        this.nextAlive = false;
        this.neighbors = new Array<LifeCell>();
    }

    // @Override
    public isAlive(): boolean {
        return (this.alive);
    }

    // @Override
    public toggle(): void {
        this.alive = (this.alive ? false : true);
    }

    // @Override
    public die(): void {
        this.alive = false;
    }

    // @Override
    public addNeighbor(neighbor: Cell): void {
        this.neighbors.push(neighbor as LifeCell);
    }

    // @Override
    public plan(): void {
        let count: number = 0;
        for (let i: number = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].alive == true) {
                count++;
            }
        } // end for
        if (this.alive == true) {
            this.nextAlive = (count == 2 || count == 3);
        } else {
            this.nextAlive = (count == 3);
        } // end if
    }

    // @Override
    public act(): void {
        this.nextAlive ? this.alive = true : this.alive = false;
    }
} // end class
