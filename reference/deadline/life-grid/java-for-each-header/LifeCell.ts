import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private mAlive: boolean;
    private mNext: boolean;
    private mNeighbors: Array<Cell>;

    public constructor() {
        this.mAlive = false;
        this.mNext = false;
        this.mNeighbors = new Array<Cell>();
    }

    public isAlive(): boolean {
        return this.mAlive;
    }

    private setAlive(value: boolean): void {
        this.mAlive = value;
    }

    public toggle(): void {
        this.setAlive(!this.isAlive());
    }

    public die(): void {
        this.setAlive(false);
    }

    public addNeighbor(neighbor: Cell): void {
        this.mNeighbors.push(neighbor);
    }

    public plan(): void {
        let numLiving: number = 0;
        for (Cell c : this.mNeighbors) {
            if (c.isAlive()) {
                numLiving++;
            }
        }
        if (numLiving == 2 || numLiving == 3) {
            this.mNext = true;
        } else {
            this.mNext = false;
        }
    }

    public act(): void {
        this.setAlive(this.mNext);
    }
}
