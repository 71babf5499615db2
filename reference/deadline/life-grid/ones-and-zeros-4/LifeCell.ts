import type { Cell } from './Cell';

const DEAD = 0;
const LIVE = 1;

export class LifeCell implements Cell {
    private cur: number = DEAD;
    private nxt: number = DEAD;
    private nb: Cell[] = new Array(8);
    private nb_len: int = 0;

    isAlive(): boolean {
        return this.cur == LIVE;
    }

    toggle(): void {
        this.cur = 1 - this.cur;
    }

    die(): void {
        this.cur = DEAD;
    }

    addNeighbor(neighbor: Cell): void {
        this.nb[this.nb_len++] = neighbor;
    }

    plan(): void {
        var i, sum;

        sum = 0;
        for (i = 0; i < this.nb_len; ++i)
            if (this.nb[i].isAlive())
                sum =+ 1;

        this.nxt = (sum == 3 || (sum == 2 && this.cur == LIVE)) ? LIVE : DEAD;
    }

    act(): void {
        this.cur = this.nxt;
    }
}
