import type { Cell } from './Cell';

/**
 * LifeCell class
 * Assignment 4
 */
export class LifeCell implements Cell
{
    private myState: boolean;
    private myNextState: boolean;
    private myNeighbors: Array<Cell>;
    private numNeighbors: int;

    public constructor()
    {
        this.myState = false;
        this.myNextState = false;
        this.myNeighbors = new Array<Cell>(8);
        this.numNeighbors = 0;
    }

    /** @return true if alive */
    public isAlive(): boolean
    {
        return this.myState;
    }

    public toggle(): void
    {
        if (this.myState == true)
        {
            this.myState = false;
        }
        else
        {
            this.myState = true;
        }
    }

    public die(): void
    {
        this.myState = false;
    }

    /** @param neighbor the cell to add */
    public addNeighbor(neighbor: Cell): void
    {
        this.myNeighbors[this.numNeighbors] = neighbor;
        this.numNeighbors++;
    }

    public plan(): void
    {
        let count = 0;
        for (let i = 0; i < this.myNeighbors.length; i++)
        {
            if (this.myNeighbors[i].isAlive() == true)
            {
                count = count + 1;
            }
        }

        if (count == 3)
        {
            this.myNextState = true;
        }
        else if (count == 2)
        {
            this.myNextState = this.myState;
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
