import type { Cell } from './Cell';

export class LifeCell implements Cell
{
    protected currentState: boolean = false;
    protected nextState: boolean = false;
    protected neighborList: Cell[] = [];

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
        this.neighborList[this.neighborList.length] = neighbor;
    }

    public plan(): void
    {
        switch (this.neighborList.filter(n => n.isAlive()).length)
        {
            case 2:
                this.nextState = this.currentState;
                break;
            case 3:
                this.nextState = true;
                break;
            default:
                this.nextState = false;
        }
    }

    public act(): void
    {
        this.currentState = this.nextState;
    }
}
