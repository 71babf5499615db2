import { Cell } from './Cell';

export class LifeBoard
{
    private myCells: Cell[][] = [];
    private myWidth: number;
    private myHeight: number;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h = 0)
    {
        if (typeof widthOrState == "number")
        {
            this.myWidth = widthOrState;
            this.myHeight = h;
            this.initialize();
        }
        else
        {
            this.myWidth = widthOrState[0].length;
            this.myHeight = widthOrState.length;
            this.initialize();
            this.setState(widthOrState);
        }
    }

    private initialize(): void
    {
        for (let i = 0; i < this.myHeight; i++)
        {
            this.myCells[i] = new Array<Cell>(this.myWidth);
            for (let j = 0; j < this.myWidth; j++)
            {
                this.myCells[i][j] = new Cell();
            }
        }
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                for (let a = i - 1; a <= i + 1; a++)
                {
                    for (let b = j - 1; b <= j + 1; b++)
                    {
                        if (this.isValid(a, b) && !(a == i && b == j))
                        {
                            this.myCells[i][j].addNeighbor(this.myCells[a][b]);
                        }
                    }
                }
            }
        }
    }

    private isValid(i: number, j: number): boolean
    {
        return i >= 0 && j >= 0 && i < this.myHeight && j < this.myWidth;
    }

    public nextGeneration(): void
    {
        for (let i = 0; i < this.myHeight; i++)
            for (let j = 0; j < this.myWidth; j++)
                this.myCells[i][j].calculateNextState();
        for (let i = 0; i < this.myHeight; i++)
            for (let j = 0; j < this.myWidth; j++)
                this.myCells[i][j].updateState();
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.myHeight; i++)
            for (let j = 0; j < this.myWidth; j++)
                this.myCells[i][j].setCurrentState(newState[i][j]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.myHeight; i++)
            for (let j = 0; j < this.myWidth; j++)
                currentState[i][j] = this.myCells[i][j].getCurrentState();
    }

    public toggleState(r: number, c: number): void
    {
        let theCell: Cell = this.myCells[c][r];
        theCell.setCurrentState(!theCell.getCurrentState());
    }
}
