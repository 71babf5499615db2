import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private living: boolean = false;
    private willLive: boolean = false;
    private around: Cell[] = [];

    /** @returns whether this cell is living */
    isAlive(): boolean {
        return this.living;
    }

    /** Switches the cell over. */
    toggle(): void {
        this.living = this.living ? false : true;
    }

    /** Kills the cell. */
    die(): void {
        this.living = false;
    }

    /** @param neighbor the cell to remember */
    addNeighbor(neighbor: Cell): void {
        this.around.push(neighbor);
    }

    /** Counts the living cells around this one. */
    private howMany(): number {
        let found = 0;
        for (const cell of this.around) {
            if (cell.isAlive()) {
                found++;
            }
            // the rules only go up to 3 so we can stop early
            if (found === 3) return found;
        }
        return found;
    }

    plan(): void {
        const found = this.howMany();
        if (this.living) {
            this.willLive = found === 2 || found === 3;
        } else {
            this.willLive = found === 3;
        }
    }

    act(): void {
        this.living = this.willLive;
    }
}
