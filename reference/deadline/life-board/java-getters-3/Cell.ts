/**
 * Class Cell
 * @version 1.2
 */
export class Cell
{
    protected currentState: boolean;
    protected nextState: boolean;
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

    public setCurrentState(currentState: boolean): void
    {
        this.currentState = currentState;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.neighborList.push(neighbor);
    }

    public calculateNextState(): void
    {
        let numAlive: number = 0;
        for (let i: number = 0; i < this.neighborList.size(); i++)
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
            this.nextState = (numAlive == 3);
        }
    }

    public updateState(): void
    {
        this.currentState = this.nextState;
    }
}
