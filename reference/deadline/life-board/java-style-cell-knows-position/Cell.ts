export class Cell
{
    private currentState: boolean;
    private nextState: boolean;
    private neighborList: Cell[];
    private myRow: number;
    private myColumn: number;

    public constructor(row: number, column: number)
    {
        this.currentState = false;
        this.nextState = false;
        this.neighborList = [];
        this.myRow = row;
        this.myColumn = column;
    }

    public getRow(): number
    {
        return this.myRow;
    }

    public getColumn(): number
    {
        return this.myColumn;
    }

    public getCurrentState(): boolean
    {
        return this.currentState;
    }

    public setCurrentState(value: boolean): void
    {
        this.currentState = value;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.neighborList.push(neighbor);
    }

    public calculateNextState(): void
    {
        let livingCount: number = 0;
        for (let i: number = 0; i < this.neighborList.length; i++)
        {
            if (this.neighborList[i].getCurrentState())
            {
                livingCount++;
            }
        }

        if (this.currentState)
        {
            this.nextState = (livingCount >= 2 && livingCount <= 3);
        }
        else
        {
            this.nextState = (livingCount >= 3);
        }
    }

    public applyNextState(): void
    {
        this.currentState = this.nextState;
    }
}
