import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    private myAlive: boolean;
    private myNext: boolean;
    private myNeighbors: Array<Cell>;

    public constructor()
    {
        this.myAlive = false;
        this.myNext = false;
        this.myNeighbors = new Array<Cell>();
    }

    public isAlive(): boolean
    {
        return this.myAlive;
    }

    public toggle(): void
    {
        this.myAlive = true;
    }

    public die(): void
    {
        this.myAlive = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.myNeighbors.push(neighbor);
    }

    public plan(): void
    {
        let count: int = 0;
        for (let i = 0; i < this.myNeighbors.length; i++)
        {
            if (this.myNeighbors[i].isAlive() == true)
            {
                count = count + 1;
            }
        }
        if (this.myAlive == true)
        {
            this.myNext = (count > 2 && count < 4);
        }
        else
        {
            this.myNext = (count == 3);
        }
    }

    public act(): void
    {
        this.myAlive = this.myNext;
    }
}
