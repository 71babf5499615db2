import { Cell } from "./Cell";

export class LifeBoard
{
    private board: Cell[][];
    private numRows: number;
    private numCols: number;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(arg1: number | boolean[][], arg2: number = 0)
    {
        if (typeof arg1 == "number")
        {
            this.numRows = arg1;
            this.numCols = arg2;
        }
        else
        {
            this.numRows = arg1.length;
            this.numCols = arg1[0].length;
        }

        this.board = new Array<Cell[]>(this.numRows);
        for (let i: number = 0; i < this.numRows; i++)
        {
            this.board[i] = new Array<Cell>(this.numCols);
            for (let j: number = 0; j < this.numCols; j++)
            {
                this.board[i][j] = new Cell();
            }
        }

        for (let i: number = 0; i < this.numRows; i++)
        {
            for (let j: number = 0; j < this.numCols; j++)
            {
                this.assignNeighbors(i, j);
            }
        }

        if (typeof arg1 != "number")
        {
            this.setState(arg1);
        }
    }

    private assignNeighbors(row: number, col: number): void
    {
        for (let i: number = row - 1; i <= row + 1; i++)
        {
            for (let j: number = col - 1; j <= col + 1; j++)
            {
                if (this.isValid(i, j) && !(i == row && j == col))
                {
                    this.board[row][col].addNeighbor(this.board[i][j]);
                }
            }
        }
    }

    private isValid(row: number, col: number): boolean
    {
        return row >= 0 && row < this.numRows && col >= 0 && col < this.numCols;
    }

    public nextGeneration(): void
    {
        for (let i: number = 0; i < this.numRows; i++)
            for (let j: number = 0; j < this.numCols; j++)
                this.board[i][j].calculateNextState();

        for (let i: number = 0; i < this.numRows; i++)
            for (let j: number = 0; j < this.numCols; j++)
                this.board[i][j].updateState();
    }

    public setState(newState: boolean[][]): void
    {
        for (let i: number = 0; i < this.numRows; i++)
            for (let j: number = 0; j < this.numCols; j++)
                this.board[i][j].setCurrentState(newState[i][j]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i: number = 0; i < this.numRows; i++)
            for (let j: number = 0; j < this.numCols; j++)
                currentState[i][j] = this.board[i][j].getCurrentState();
    }

    public toggleState(r: number, c: number): void
    {
        this.board[r][c].setCurrentState(!this.board[r][c].getCurrentState());
    }
} // end class LifeBoard
