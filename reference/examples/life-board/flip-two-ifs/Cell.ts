export class Cell
{
    private myState: boolean = false;
    private myNextState: boolean = false;
    private myNeighbors: Cell[] = new Array<Cell>(8);
    private myUsed: number = 0;

    public attach(other: Cell): void
    {
        this.myNeighbors[this.myUsed] = other;
        this.myUsed++;
    }

    public getLiving(): boolean
    {
        return this.myState;
    }

    public setLiving(value: boolean): void
    {
        this.myState = value;
    }

    public flip(): void
    {
        if (this.myState == true)
        {
            this.myState = false;
        }
        if (this.myState == false)
        {
            this.myState = true;
        }
    }

    public decide(): void
    {
        let total: number = 0;
        for (let k = 0; k < this.myUsed; k++)
        {
            if (this.myNeighbors[k].getLiving() == true)
            {
                total = total + 1;
            }
        }
        if (total < 2)
        {
            this.myNextState = false;
        }
        else if (total > 3)
        {
            this.myNextState = false;
        }
        else if (total == 3)
        {
            this.myNextState = true;
        }
        else
        {
            this.myNextState = this.myState;
        }
    }

    public advance(): void
    {
        this.myState = this.myNextState;
    }
}
