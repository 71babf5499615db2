import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private lit = false;
    private litNext = false;
    private touching: Cell[] = [];
    private litCount = 0;

    isAlive(): boolean {
        return this.lit;
    }

    toggle(): void {
        this.lit = !this.lit;
    }

    die(): void {
        this.lit = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.touching.unshift(neighbor);
    }

    plan(): void {
        for (const t of this.touching) {
            if (t.isAlive()) this.litCount++;
        }
        if (this.litCount == 3) this.litNext = true;
        else if (this.litCount == 2 && this.lit) this.litNext = true;
        else this.litNext = false;
    }

    act(): void {
        this.lit = this.litNext;
        this.litCount = 0; // ready for next frame
    }
}
