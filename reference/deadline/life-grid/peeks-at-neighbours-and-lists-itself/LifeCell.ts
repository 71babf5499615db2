import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private live = false;
    private liveAfter = false;
    private others: Cell[] = [];

    isAlive(): boolean
    {
        return this.live;
    }

    toggle(): void
    {
        this.live = !this.live;
    }

    die(): void
    {
        this.live = false;
    }

    addNeighbor(neighbor: Cell): void
    {
        this.others.push(neighbor);
    }

    plan(): void
    {
        let num = 0;
        for (let o of this.others)
        {
            if ((o as LifeCell).live) num++;
        }
        this.liveAfter = num == 3 || (this.live && num == 2);
    }

    act(): void
    {
        this.live = this.liveAfter;
    }
}
