import type { Cell } from "./Cell";

export class LifeCell implements Cell
{
    private m_isAlive: boolean;
    private m_willBeAlive: boolean;
    private m_neighbors: Cell[];
    private m_liveCount: number;

    public constructor()
    {
        this.m_isAlive = false;
        this.m_willBeAlive = false;
        this.m_neighbors = [];
        this.m_liveCount = 0;
    }

    public isAlive(): boolean
    {
        return this.m_isAlive;
    }

    public toggle(): void
    {
        if (this.m_isAlive == true)
        {
            this.m_isAlive = false;
        }
        else
        {
            this.m_isAlive = true;
        }
    }

    public die(): void
    {
        if (this.m_isAlive == true)
        {
            this.toggle();
        }
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.m_neighbors[this.m_neighbors.length] = neighbor;
    }

    public plan(): void
    {
        this.m_liveCount = 0;
        for (let i = 0; i < this.m_neighbors.length; i++)
        {
            if (this.m_neighbors[i].isAlive() == true)
            {
                this.m_liveCount += 1;
            }
        }
        if (this.m_liveCount == 3)
        {
            this.m_willBeAlive = true;
        }
        else if (this.m_liveCount == 2)
        {
            this.m_willBeAlive = this.m_isAlive;
        }
        else
        {
            this.m_willBeAlive = false;
        }
    }

    public act(): void
    {
        this.m_isAlive = this.m_willBeAlive;
    }
}
