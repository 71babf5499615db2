import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    private myState: boolean = false;
    private myNextState: boolean = false;
    private myNeighbors: Cell[] = new Array(8);
    private mySize: number = 0;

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
        this.myNeighbors[this.mySize] = neighbor;
        this.mySize++;
    }

    public plan(): void
    {
        let living: number = 0;
        for (let k = 0; k < this.mySize; k++)
        {
            if (this.myNeighbors[k].isAlive())
            {
                living++;
            }
        if (living == 3)
        {
            this.myNextState = true;
        }
        else if (living == 2 && this.myState)
        {
            this.myNextState = true;
        }
        else
        {
            this.myNextState = false;
        }
    }

    public act(): void
    {
        this.myState = this.myNextState;
    }
}
