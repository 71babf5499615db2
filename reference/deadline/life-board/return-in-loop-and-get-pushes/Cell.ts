export class Cell
{
    private state: boolean;
    private later: boolean;
    private neighbourList: Cell[];

    constructor(start: boolean)
    {
        this.state = start;
        this.later = false;
        this.neighbourList = [];
    }

    // says whether the cell is alive
    checkAlive(): boolean
    {
        return this.state;
    }

    setAlive(value: boolean): void
    {
        this.state = value;
    }

    // remembers one neighbour
    addAdjacent(other: Cell): void
    {
        this.neighbourList.push(other);
    }

    // works out the next state
    calculateNext(): void
    {
        const sum = this.liveNeighbours();
        this.later = false;
        if (this.state == true && sum > 1 && sum < 4)
        {
            this.later = true;
        }
        if (this.state == false && sum == 3)
        {
            this.later = true;
        }
    }

    // moves to the next state
    update(): void
    {
        this.state = this.later;
    }

    private liveNeighbours(): number
    {
        let sum = 0;
        for (const other of this.neighbourList)
        {
            if (other.checkAlive())
            {
                sum++;
                return sum;
            }
        }
        return sum;
    }
}
