/**
 * One square of the Game of Life.
 */
export class Cell
{
    public static readonly MAX_NEIGHBORS: number = 8;

    protected myState: boolean;
    protected myNextState: boolean;
    protected myNeighbors: Array<Cell>;
    protected myNumNeighbors: number;

    public constructor(state: boolean)
    {
        this.myState = state;
        this.myNextState = false;
        this.myNeighbors = new Array<Cell>(Cell.MAX_NEIGHBORS);
        this.myNumNeighbors = 0;
    }

    public addNeighbor(other: Cell): void
    {
        this.myNeighbors[this.myNumNeighbors] = other;
        this.myNumNeighbors++;
    }

    /** @return true if the cell is alive */
    public getState(): boolean
    {
        return this.myState;
    }

    public setState(state: boolean): void
    {
        this.myState = state;
    }

    private countLiving(): number
    {
        var total: number = 0;
        for (var i: number = 0; i < this.myNumNeighbors; i++)
        {
            if (this.myNeighbors[i].getState() == true)
            {
                total = total + 1;
            }
        }
        return total;
    }

    public calculateNextState(): void
    {
        var n: number = this.countLiving();
        if (this.myState == true && n < 2)
        {
            this.myNextState = false;
        }
        else if (this.myState == true && n > 3)
        {
            this.myNextState = false;
        }
        else if (this.myState == false && n == 3)
        {
            this.myNextState = true;
        }
        else
        {
            this.myNextState = this.myState;
        }
    }

    public applyNextState(): void
    {
        this.myState = this.myNextState;
    }
}
