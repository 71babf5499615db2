import { Cell } from "./Cell";

export class LifeBoard
{
    private board: Cell[][] = [];

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h: number = 0)
    {
        if (typeof widthOrState === "number")
        {
            this.initialize(h, widthOrState);
        }
        else
        {
            this.initialize(widthOrState.length, widthOrState[0].length);
            this.setState(widthOrState);
        }
    }

    private initialize(rows: number, columns: number): void
    {
        for (let i = 0; i < rows; i++)
        {
            this.board[i] = new Array<Cell>(columns);
            for (let j = 0; j < columns; j++)
            {
                this.board[i][j] = new Cell(i, j);
            }
        }
        for (const cell of this.board.flat())
        {
            this.findNeighbors(cell, cell.getRow(), cell.getColumn());
        }
    }

    private findNeighbors(cell: Cell, row: number, column: number): void
    {
        for (let i = row - 1; i <= row + 1; i++)
        {
            for (let j = column - 1; j <= column + 1; j++)
            {
                if (this.isValid(i, j) && this.board[i][j] !== cell)
                {
                    cell.addNeighbor(this.board[i][j]);
                }
            }
        }
    }

    private isValid(i: number, j: number): boolean
    {
        return i >= 0 && j >= 0 && i < this.board.length && j < this.board[0].length;
    }

    public nextGeneration(): void
    {
        for (const cell of this.board.flat())
        {
            cell.calculateNextState();
        }
        for (const cell of this.board.flat())
        {
            cell.applyNextState();
        }
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.board.length; i++)
        {
            for (let j = 0; j < this.board[i].length; j++)
            {
                this.board[i][j].setCurrentState(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.board.length; i++)
        {
            for (let j = 0; j < this.board[i].length; j++)
            {
                currentState[i][j] = this.board[i][j].getCurrentState();
            }
        }
    }

    public toggleState(r: number, c: number): void
    {
        this.board[r][c].setCurrentState(!this.board[r][c].getCurrentState());
    }
}
