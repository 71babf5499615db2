import { Cell } from "./Cell";

export class LifeBoard
{
    private myCells: Cell[][];
    private myRows: number;
    private myCols: number;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(theArg: number | boolean[][], h: number = 0)
    {
        if (typeof theArg == "number")
        {
            this.myRows = h;
            this.myCols = theArg;
        }
        else
        {
            this.myRows = theArg.length;
            this.myCols = theArg[0].length;
        }
        this.myCells = new Array(this.myRows);
        this.initialize();
        if (typeof theArg != "number")
            this.setState(theArg);
    }

    private initialize(): void
    {
        for (let i = 0; i < this.myRows; i++)
        {
            this.myCells[i] = new Array(this.myCols);
            for (let j = 0; j < this.myCols; j++)
                this.myCells[i][j] = new Cell();
        }
        for (let i = 0; i < this.myRows; i++)
            for (let j = 0; j < this.myCols; j++)
                for (let k = Math.max(0, i - 1); k <= Math.min(this.myRows - 1, i + 1); k++)
                    for (let m = Math.max(0, j - 1); m <= Math.min(this.myCols - 1, j + 1); m++)
                        if (k != i || m != j)
                            this.myCells[i][j].addNeighbor(this.myCells[k][m]);
    }

    public nextGeneration(): void
    {
        for (let i = 0; i < this.myRows; i++)
            for (let j = 0; j < this.myCols; j++)
                this.myCells[i][j].calculate();
        for (let i = 0; i < this.myRows; i++)
            for (let j = 0; j < this.myCols; j++)
                this.myCells[i][j].change();
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.myRows; i++)
            for (let j = 0; j < this.myCols; j++)
                this.myCells[i][j].setMyState(newState[i][j]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.myRows; i++)
            for (let j = 0; j < this.myCols; j++)
                currentState[i][j] = this.myCells[i][j].getMyState();
    }

    public toggleState(r: number, c: number): void
    {
        const theCell: Cell = this.myCells[r - 1][c - 1];
        theCell.setMyState(!theCell.getMyState());
    }
}
