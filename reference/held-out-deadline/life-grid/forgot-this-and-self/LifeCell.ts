import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    private currentGen: boolean = false;
    private nextGen: boolean = false;
    private surrounding: Cell[] = [];

    isAlive(): boolean
    {
        return this.currentGen;
    }

    toggle(): void
    {
        this.currentGen = !this.currentGen;
    }

    die(): void
    {
        this.currentGen = false;
    }

    addNeighbor(neighbor: Cell): void
    {
        this.surrounding.push(neighbor);
    }

    plan(): void
    {
        var tally = 0;
        for (var i = 0; i < this.surrounding.length; i++)
        {
            if (this.surrounding[i].isAlive())
                tally++;
        }
        if (this.currentGen)
            this.nextGen = !(tally < 2 || tally > 3);
        else
            this.nextGen = tally == 3;
    }

    act(): void
    {
        this.currentGen = nextGen;
    }
}
