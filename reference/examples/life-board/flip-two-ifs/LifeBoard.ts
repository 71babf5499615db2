import { Cell } from "./Cell";

export class LifeBoard
{
    private myGrid: Cell[][] = [];
    private myHeight: number = 0;
    private myWidth: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], second: number = 0)
    {
        if (Array.isArray(first))
        {
            this.initialize(first[0].length, first.length);
            this.setState(first);
        }
        else
        {
            this.initialize(first, second);
        }
    }

    private initialize(width: number, height: number): void
    {
        this.myWidth = width;
        this.myHeight = height;
        this.myGrid = new Array<Cell[]>(height);
        for (let i = 0; i < height; i++)
        {
            this.myGrid[i] = new Array<Cell>(width);
            for (let j = 0; j < width; j++)
            {
                this.myGrid[i][j] = new Cell();
            }
        }
        for (let i = 0; i < height; i++)
        {
            for (let j = 0; j < width; j++)
            {
                const me: Cell = this.myGrid[i][j];
                if (i > 0) me.attach(this.myGrid[i - 1][j]);
                if (i < height - 1) me.attach(this.myGrid[i + 1][j]);
                if (j > 0) me.attach(this.myGrid[i][j - 1]);
                if (j < width - 1) me.attach(this.myGrid[i][j + 1]);
                if (i > 0 && j > 0) me.attach(this.myGrid[i - 1][j - 1]);
                if (i > 0 && j < width - 1) me.attach(this.myGrid[i - 1][j + 1]);
                if (i < height - 1 && j > 0) me.attach(this.myGrid[i + 1][j - 1]);
                if (i < height - 1 && j < width - 1) me.attach(this.myGrid[i + 1][j + 1]);
            }
        }
    }

    public nextGeneration(): void
    {
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                this.myGrid[i][j].decide();
            }
        }
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                this.myGrid[i][j].advance();
            }
        }
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                this.myGrid[i][j].setLiving(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                currentState[i][j] = this.myGrid[i][j].getLiving();
            }
        }
    }

    public toggleState(r: number, c: number): void
    {
        this.myGrid[r][c].flip();
    }
}
