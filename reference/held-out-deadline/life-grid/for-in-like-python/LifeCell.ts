import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private cur: boolean = false
    private nxt: boolean = false
    private lst: Cell[] = []

    isAlive(): boolean {
        return this.cur
    }

    toggle(): void {
        this.cur = !this.cur
    }

    die(): void {
        this.cur == false
    }

    addNeighbor(neighbor: Cell): void {
        this.lst.push(neighbor)
    }

    plan(): void {
        let cnt = 0
        for (let nb in this.lst) {
            if (nb.isAlive()) {
                cnt += 1
            }
        }
        this.nxt = (cnt == 3) || (cnt == 2 && this.cur)
    }

    act(): void {
        this.cur = this.nxt
    }
}
