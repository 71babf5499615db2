export class Cell
{
    private myState: boolean;
    private myNextState: boolean = false;
    private myNeighbors: Cell[] = [];
    private myRow: number;
    private myCol: number;

    public constructor(row: number, col: number, state: boolean)
    {
        this.myRow = row;
        this.myCol = col;
        this.myState = state;
    }

    public isAlive(): boolean
    {
        return this.myState;
    }

    public revive(): void
    {
        this.myState = true;
    }

    public kill(): void
    {
        this.myState = false;
    }

    public addNeighbor(other: Cell): void
    {
        if (other != this)
        {
            this.myNeighbors.push(other);
        }
    }

    public determineNextState(): void
    {
        let total: number = 0;
        for (const other of this.myNeighbors)
        {
            if (other.isAlive() == true)
            {
                total = total + 1;
            }
        }
        this.myNextState = (total == 3) || (this.myState && total == 2);
    }

    public applyNextState(): void
    {
        this.myState = this.myNextState;
    }

    public toString(): string
    {
        return "(" + this.myRow + "," + this.myCol + ") " + this.myState;
    }
}
