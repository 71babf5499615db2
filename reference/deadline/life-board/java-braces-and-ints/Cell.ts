export class Cell
{
    private myState: boolean;
    private myNextState: boolean;
    private myNeighbors: (Cell | null)[];
    private myFilled: int;

    public constructor()
    {
        this.myState = false;
        this.myNextState = false;
        this.myNeighbors = [null, null, null, null, null, null, null, null];
        this.myFilled = 0;
    }

    public addNeighbor(theCell: Cell): void
    {
        this.myNeighbors[this.myFilled] = theCell;
        this.myFilled++;
    }

    public getMyState(): boolean
    {
        return this.myState;
    }

    public setMyState(theState: boolean): void
    {
        this.myState = theState;
    }

    public calculate(): void
    {
        let numAlive: number = 0;
        for (let i = 0; i < this.myNeighbors.length(); i++)
        {
            const temp = this.myNeighbors[i];
            if (temp != null && temp.getMyState() == true)
            {
                numAlive++;
            }
        }

        if (this.myState == true)
        {
            if (numAlive < 2 || numAlive > 4)
                this.myNextState = false;
            else
                this.myNextState = true;
        }
        else
        {
            this.myNextState = (numAlive == 3);
        }
    }

    public change(): void
    {
        this.myState = this.myNextState;
    }
}
