import { Cell } from './Cell';

export class LifeBoard
{
    private board: Cell[][] = [];
    private numRows: number;
    private numCols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0)
    {
        this.numRows = Array.isArray(widthOrState) ? widthOrState.length : h;
        this.numCols = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
        for (let i = 0; i < this.numRows; i++)
        {
            this.board[i] = [];
            for (let j = 0; j < this.numCols; j++)
                this.board[i][j] = new Cell(i, j);
        }
        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                this.findNeighbors(i, j);
        if (Array.isArray(widthOrState))
            this.setState(widthOrState);
    }

    private findNeighbors(i: number, j: number): void
    {
        for (let a = i - 1; a <= i + 1; a++)
            for (let b = j - 1; b <= j + 1; b++)
                if (a >= 0 && b >= 0 && a < this.numRows && b < this.numCols && !(a == i && b == j))
                    this.board[i][j].addNeighbor(this.board[a][b]);
    }

    public nextGeneration(): void
    {
        for (let i = 0; i < this.numRows; i++)
        {
            for (let j = 0; j < this.numCols; j++)
            {
                this.board[i][j].calculate();
                this.board[i][j].update();
            }
        }
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                this.board[i][j].setLiving(newState[i][j]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                currentState[i][j] = this.board[i][j].getLiving();
    }

    public toggleState(r: number, c: number): void
    {
        this.board[r][c].setLiving(!this.board[r][c].getLiving());
    }
}
