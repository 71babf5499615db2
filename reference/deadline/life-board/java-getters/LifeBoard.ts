import { Cell } from './Cell';

export class LifeBoard
{
    private board: Cell[][] = [];
    private numRows: number;
    private numCols: number;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h = 0)
    {
        if (typeof widthOrState == "number")
        {
            this.numRows = h;
            this.numCols = widthOrState;
            this.initialize();
        }
        else
        {
            this.numRows = widthOrState.length;
            this.numCols = widthOrState[0].length;
            this.initialize();
            this.setState(widthOrState);
        }
    }

    private initialize(): void
    {
        for (let i = 0; i < this.numRows; i++)
        {
            this.board[i] = [];
            for (let j = 0; j < this.numCols; j++)
            {
                this.board[i][j] = new Cell();
            }
        }
        for (let i = 0; i < this.numRows; i++)
        {
            for (let j = 0; j < this.numCols; j++)
            {
                this.findNeighbors(i, j);
            }
        }
    }

    private findNeighbors(row: number, col: number): void
    {
        for (let i = row - 1; i <= row + 1; i++)
        {
            for (let j = col - 1; j <= col + 1; j++)
            {
                if (i >= 0 && i < this.numRows && j >= 0 && j < this.numCols && !(i == row && j == col))
                {
                    this.board[row][col].addNeighbor(this.board[i][j]);
                }
            }
        }
    }

    public nextGeneration(): void
    {
        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                this.board[i][j].calculateNextState();

        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                this.board[i][j].updateState();
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                this.board[i][j].setCurrentState(newState[i][j]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.numRows; i++)
            for (let j = 0; j < this.numCols; j++)
                currentState[i][j] = this.board[i][j].getCurrentState();
    }

    public toggleState(r: number, c: number): void
    {
        let theCell: Cell = this.board[c][r];
        theCell.setCurrentState(!theCell.getCurrentState());
    }
}
