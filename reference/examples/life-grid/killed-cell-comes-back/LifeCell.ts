import { Cell } from "./Cell";

/**
 * One cell in the Game of Life.
 */
export class LifeCell implements Cell
{
    public static readonly MAX_NEIGHBORS: number = 8;

    private myAlive: boolean;
    private myNext: boolean;
    private myNeighbors: Cell[];
    private myNumNeighbors: number;

    public constructor()
    {
        this.myAlive = false;
        this.myNext = false;
        this.myNeighbors = new Array<Cell>(LifeCell.MAX_NEIGHBORS);
        this.myNumNeighbors = 0;
    }

    /** @return true if the cell is alive */
    public isAlive(): boolean
    {
        return this.myAlive == true;
    }

    public setAlive(value: boolean): void
    {
        this.myAlive = value;
        this.myNext = value;
    }

    public toggle(): void
    {
        this.setAlive(!this.isAlive());
    }

    public die(): void
    {
        this.myAlive = false;
    }

    /** @param neighbor the cell to remember */
    public addNeighbor(neighbor: Cell): void
    {
        this.myNeighbors[this.myNumNeighbors] = neighbor;
        this.myNumNeighbors++;
    }

    public plan(): void
    {
        let living: number = 0;
        for (let i: number = 0; i < this.myNumNeighbors; i++)
        {
            if (this.myNeighbors[i].isAlive() == true)
            {
                living = living + 1;
            }
        }
        if (this.myAlive && (living < 2 || living > 3))
        {
            this.myNext = false;
        }
        else if (!this.myAlive && living == 3)
        {
            this.myNext = true;
        }
    }

    public act(): void
    {
        this.myAlive = this.myNext;
    }
}
