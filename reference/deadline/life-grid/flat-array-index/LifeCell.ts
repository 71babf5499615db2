import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private active: boolean = false;
    private activeNextTurn: boolean = false;
    private surrounding: Cell[] = [];

    isAlive(): Boolean {
        return this.active;
    }

    toggle(): void {
        this.active = true;
    }

    die(): void {
        this.active = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.surrounding.push(neighbor);
    }

    plan(): void {
        let found = 0;
        for (const s of this.surrounding) {
            if (s.isAlive()) {
                ++found;
            }
        }
        /* B3/S23 */
        this.activeNextTurn = (found == 3) || (found == 2 && this.active);
    }

    act(): void {
        this.active = this.activeNextTurn;
    }
}
