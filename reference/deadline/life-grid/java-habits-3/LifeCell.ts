import type { Cell } from "./Cell";

export class LifeCell implements Cell
{
    private m_alive: boolean;
    private m_next: boolean;
    private m_liveCount: number;
    private m_neighbors: Cell[];

    public constructor()
    {
        this.m_alive = false;
        this.m_next = false;
        this.m_liveCount = 0;
        this.m_neighbors = new Array<Cell>();
    }

    public isAlive(): boolean
    {
        return this.m_alive;
    }

    public toggle(): void
    {
        this.m_alive = !this.m_alive;
    }

    public die(): void
    {
        this.m_alive = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.m_neighbors.push(neighbor);
    }

    public plan(): void
    {
        for (let i: number = 0; i < this.m_neighbors.length; i++)
        {
            if (this.m_neighbors[i].isAlive())
            {
                this.m_liveCount++;
            }
        }
        this.m_next = (this.m_liveCount == 3) || (this.m_alive && this.m_liveCount == 2);
    }

    public act(): void
    {
        this.m_alive = this.m_next;
    }
}
