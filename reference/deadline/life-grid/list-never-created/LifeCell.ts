import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    private isLiving: boolean;
    private willLive: boolean;
    private neighborList: Array<Cell>;

    public constructor()
    {
        this.isLiving = false;
        this.willLive = false;
    }

    public isAlive(): boolean
    {
        return this.isLiving;
    }

    public toggle(): void
    {
        this.isLiving = !this.isLiving;
    }

    public die(): void
    {
        this.isLiving = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.neighborList.push(neighbor);
    }

    public plan(): void
    {
        let liveCount: number = 0;
        for (let i: number = 0; i < this.neighborList.length; i++)
        {
            if (this.neighborList[i].isAlive())
            {
                liveCount++;
            }
        }

        this.willLive = this.isLiving;
        if (this.isLiving && liveCount < 2)
        {
            this.willLive = false; // underpopulation
        }
        else if (this.isLiving && liveCount >= 3)
        {
            this.willLive = false; // overpopulation
        }
        else if (!this.isLiving && liveCount == 3)
        {
            this.willLive = true; // reproduction
        }
    }

    public act(): void
    {
        this.isLiving = this.willLive;
    }
}
