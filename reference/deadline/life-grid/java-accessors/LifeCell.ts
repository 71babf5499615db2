import type { Cell } from './Cell';

/**
 * Models a single organism.
 */
export class LifeCell implements Cell
{
    private myState: boolean;
    private myNextState: boolean;
    private myNeighbors: Array<Cell>;

    public constructor()
    {
        this.myState = false;
        this.myNextState = false;
        this.myNeighbors = new Array<Cell>();
    }

    public isAlive(): boolean
    {
        return this.myState;
    }

    public toggle(): void
    {
        this.myState = !this.myState;
    }

    public die(): void
    {
        this.myState = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.myNeighbors.push(neighbor);
    }

    /**
     * @return the number of living neighbors
     */
    private getLiveCount(): number
    {
        let total: number = 0;
        for (let i: number = 0; i < this.myNeighbors.length(); i++)
        {
            if (this.myNeighbors[i].isAlive() == true)
            {
                total++;
            }
        }
        return total;
    }

    public plan(): void
    {
        const total: number = this.getLiveCount();
        if (this.myState)
        {
            this.myNextState = (total == 2 || total == 3);
        }
        else
        {
            this.myNextState = (total == 3);
        }
    }

    public act(): void
    {
        this.myState = this.myNextState;
    }
}
