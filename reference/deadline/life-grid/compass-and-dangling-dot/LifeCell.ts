import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private lit = false;
    private litNext = false;
    private ring: Cell[] = [];

    isAlive(): boolean {
        return this.lit;
    }

    toggle(): void {
        this.lit = !this.lit;
    }

    die(): void {
        let lit = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.ring.push(neighbor);
    }

    plan(): void {
        let hits = 0;
        for (let q = 0; q < this.ring.length; q++)
            if (this.ring[q].isAlive())
                hits++;

        if (hits === 3)
            this.litNext = true;
        else if (hits === 2 && this.lit)
            this.litNext = true;
        else
            this.litNext = false;
    }

    act(): void {
        this.lit = this.litNext;
    }
}
