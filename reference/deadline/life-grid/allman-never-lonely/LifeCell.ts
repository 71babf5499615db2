import { Cell } from "./Cell";

export class LifeCell implements Cell
{
    protected myState: boolean;
    protected myNextState: boolean;
    protected myNeighbors: Array<Cell>;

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
        this.myState = (this.myState == false);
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
        let total: number = 0;
        for (let i: number = 0; i < this.myNeighbors.length; i++)
        {
            if (this.myNeighbors[i].isAlive() == true)
            {
                total = total + 1;
            }
        }
        if (this.myState == true)
        {
            // dies when it is lonely and when it is crowded
            if (total < 2 && total > 3)
            {
                this.myNextState = false;
            }
            else
            {
                this.myNextState = true;
            }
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
