import type { Cell } from './Cell';

/**
 * One cell in the Game of Life.
 */
export class LifeCell implements Cell
{
    myState: boolean;
    myNextState: boolean;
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
        if (this.myState == true)
        {
            this.myState = false;
        }
        else
        {
            this.myState = true;
        }
    }

    public die(): void
    {
        this.myState = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.myNeighbors.push(neighbor);
    }

    public plan(): void
    {
        const total: number = this.getLiveCount();
        if (this.myState == true)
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

    private getLiveCount(): number
    {
        let total: number = 0;
        for (let i: number = 0; i < this.myNeighbors.length; i++)
        {
            if (this.myNeighbors[i].isAlive())
            {
                total++;
            }
        }
        return total;
    }
}
