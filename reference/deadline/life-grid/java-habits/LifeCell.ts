import type { Cell } from './Cell';

// Assignment 3 - LifeCell class
export class LifeCell implements Cell
{
    private alive: boolean;
    private aliveNext: boolean;
    private neighborList: Cell[];

    public constructor()
    {
        this.alive = false;
        this.aliveNext = false;
        this.neighborList = [];
    }

    public isAlive(): boolean
    {
        return this.alive;
    }

    public toggle(): void
    {
        if (this.alive == true)
        {
            this.alive = false;
        }
        else
        {
            this.alive = true;
        }
    }

    public die(): void
    {
        this.alive = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        this.neighborList.push(neighbor);
    }

    public plan(): void
    {
        let total: number = 0;
        for (let k = 0; k < this.neighborList.length; k++)
        {
            if (this.neighborList[k].isAlive() == true)
            {
                total = total + 1;
            }
        }

        if (this.alive == true)
        {
            if (total < 2)
            {
                this.aliveNext = false;
            }
            else if (total > 4)
            {
                this.aliveNext = false;
            }
            else
            {
                this.aliveNext = true;
            }
        }
        else
        {
            this.aliveNext = (total == 3);
        }
    }

    public act(): void
    {
        this.alive = this.aliveNext;
    }
}
