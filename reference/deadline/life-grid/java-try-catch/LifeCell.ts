import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    private currentState: boolean;
    private nextState: boolean;
    private neighborList: Array<Cell>;

    public constructor()
    {
        this.currentState = false;
        this.nextState = false;
        this.neighborList = new Array<Cell>();
    }

    public isAlive(): boolean
    {
        return this.currentState;
    }

    public toggle(): void
    {
        this.currentState = !this.currentState;
    }

    public die(): void
    {
        this.currentState = false;
    }

    public addNeighbor(neighbor: Cell): void
    {
        if (neighbor != null)
        {
            this.neighborList.push(neighbor);
        }
    }

    public plan(): void
    {
        let numAlive: number = 0;
        for (let i: number = 0; i < this.neighborList.length; i++)
        {
            if (this.neighborList[i].isAlive()) numAlive++;
        }
        this.nextState = (numAlive == 3) || (this.currentState && numAlive == 2);
    }

    public act(): void
    {
        this.currentState = nextState;
    }
}
