/**
 * Class Cell
 * @version 1.0
 */
export class Cell
{
    private currentState: boolean;
    private nextState: boolean;
    protected neighborList: Array<Cell>;

    public constructor()
    {
        this.currentState = false;
        this.nextState = false;
        this.neighborList = new Array<Cell>();
    }

    public getCurrentState(): boolean
    {
        return this.currentState;
    }

    public setCurrentState(value: boolean): void
    {
        this.currentState = value;
    }

    public addNeighbor(other: Cell): void
    {
        this.neighborList.push(other);
    }

    public calculateNextState(): void
    {
        let numAlive: number = 0;
        for (let i: number = 0; i < this.neighborList.length; i++)
        {
            if (this.neighborList[i].getCurrentState() == true)
            {
                numAlive++;
            }
        }
        if (this.currentState == true)
        {
            this.nextState = (numAlive == 2 || numAlive == 3);
        }
        else
        {
            this.nextState = (numAlive >= 3);
        }
    }

    public updateState(): void
    {
        this.currentState = this.nextState;
    }
}
