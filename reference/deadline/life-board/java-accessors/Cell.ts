/**
 * Class Cell
 * Represents a single cell in Conway's Game of Life.
 */
export class Cell
{
    private currentState: boolean = false;
    private nextState: boolean = false;
    private neighborList: Array<Cell> = new Array<Cell>();

    /**
     * @return the current state
     */
    public getCurrentState(): boolean
    {
        return this.currentState;
    }

    /**
     * @param value the state to take
     */
    public setCurrentState(value: boolean): void
    {
        this.currentState = value;
    }

    public addNeighbor(other: Cell): void
    {
        this.neighborList.push(other);
    }

    private getLiveNeighborCount(): int
    {
        let total = 0;
        for (let i = 0; i < this.neighborList.length; i++)
        {
            if (this.neighborList[i].getCurrentState() == true)
            {
                total++;
            }
        }
        return total;
    }

    public calculateNextState(): void
    {
        const total = this.getLiveNeighborCount();
        if (total == 3)
        {
            this.nextState = true;
        }
        else if (total == 2)
        {
            this.nextState = this.currentState;
        }
        else
        {
            this.nextState = false;
        }
    }

    public applyNextState(): void
    {
        this.currentState = this.nextState;
    }
}
