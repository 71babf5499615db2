import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    private myState: boolean = false;
    private myNextState: boolean = false;
    private myNeighbors: Cell[] = new Array<Cell>();

    public isAlive(): boolean
    {
        return this.myState;
    }

    public toggle(): void
    {
        this.myState = !this.myState;
    }

    public die(): void
    {
        this.myState = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.myNeighbors.push(neighbor);
    }

    private getLiveCount(): number
    {
        let result: number = 0;
        for (const neighbor of this.myNeighbors)
        {
            if (this.isAlive())
            {
                result++;
            }
        }
        return result;
    }

    public plan(): void
    {
        const count: number = this.getLiveCount();
        this.myNextState = (count == 3) || (count == 2 && this.myState);
    }

    public act(): void
    {
        this.myState = this.myNextState;
    }
}
