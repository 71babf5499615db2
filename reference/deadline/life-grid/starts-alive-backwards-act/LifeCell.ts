import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private life = true;
    private life2 = false;
    private others: Cell[] = [];

    isAlive(): boolean {
        if (this.life) {
            return true;
        } else {
            return false;
        }
    }

    toggle(): void {
        this.life = !this.life;
    }

    die(): void {
        this.life = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.others.push(neighbor);
    }

    plan(): void {
        let k = 0;
        for (let i = this.others.length - 1; i >= 0; i--) {
            if (this.others[i].isAlive()) k++;
        }
        if (this.life && k == 2) {
            this.life2 = true;
        } else if (k == 3) {
            this.life2 = true;
        } else {
            this.life2 = false;
        }
    }

    act(): void {
        this.life2 = this.life;
    }
}
