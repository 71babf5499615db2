import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private cur = false;
    private nxt = false;
    private nbr: Cell[] = [];
    private nbrCnt = 0;

    isAlive(): boolean { return (this.cur); }
    toggle(): void { this.cur = !(this.cur); }
    die(): void { this.cur = false; }

    addNeighbor(p: Cell): void {
        this.nbr[this.nbrCnt++] = p;
    }

    plan(): void {
        var i = 0, cnt = 0;

        while (i < this.nbrCnt) {
            if (this.nbr[i].isAlive()) cnt++;
            i++;
        }
        this.nxt = false;
        if (this.cur) {
            if (cnt == 2 || cnt == 3)
                this.nxt = true;
        } else {
            if (cnt == 3);
                this.nxt = true;
        }
    }

    act(): void { this.cur = this.nxt; }
}
