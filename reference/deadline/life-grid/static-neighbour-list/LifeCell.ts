import type { Cell } from './Cell';

// Game of Life, part 1
export class LifeCell implements Cell {
    private current: boolean = false;
    private future: boolean = false;
    private static neighborList: Cell[] = [];
    // getter
    isAlive(): boolean {
        if (this.current) {
            return true;
        }
        return false;
    }
    // switch state
    toggle(): void {
        if (this.current) {
            this.current = false;
        } else {
            this.current = true;
        }
    }
    // kill the cell
    die(): void {
        this.current = false;
    }
    addNeighbor(neighbor: Cell): void {
        LifeCell.neighborList.push(neighbor);
    }
    // work out what happens next
    plan(): void {
        let count: number = 0;
        for (const c of LifeCell.neighborList) {
            if (c.isAlive() == true) {
                count = count + 1;
            }
        }
        this.future = false;
        if (this.current && count >= 2 && count <= 3) this.future = true;
        if (!this.current && count === 3) this.future = true;
    }
    // do the plan
    act(): void {
        this.current = this.future;
    }
}
