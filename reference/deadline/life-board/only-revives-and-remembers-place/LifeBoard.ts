import { Cell } from "./Cell";

export class LifeBoard
{
    private myBoard: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg: number | boolean[][], h = 0)
    {
        if (typeof arg == "number")
        {
            for (let i = 0; i < h; i++)
            {
                this.myBoard.push([]);
                for (let j = 0; j < arg; j++)
                    this.myBoard[i].push(new Cell(i, j, false));
            }
            for (let i = 0; i < h; i++)
                for (let j = 0; j < arg; j++)
                    for (let k = Math.max(0, i - 1); k < Math.min(h, i + 2); k++)
                        for (let l = Math.max(0, j - 1); l < Math.min(arg, j + 2); l++)
                            this.myBoard[i][j].addNeighbor(this.myBoard[k][l]);
        }
        else
        {
            for (let i = 0; i < arg.length; i++)
            {
                this.myBoard.push([]);
                for (let j = 0; j < arg[0].length; j++)
                    this.myBoard[i].push(new Cell(i, j, arg[i][j]));
            }
            for (let i = 0; i < arg.length; i++)
                for (let j = 0; j < arg[0].length; j++)
                    for (let k = Math.max(0, i - 1); k < Math.min(arg.length, i + 2); k++)
                        for (let l = Math.max(0, j - 1); l < Math.min(arg[0].length, j + 2); l++)
                            this.myBoard[i][j].addNeighbor(this.myBoard[k][l]);
        }
    }

    public nextGeneration(): void
    {
        for (const line of this.myBoard)
            for (const square of line)
                square.determineNextState();

        for (const line of this.myBoard)
            for (const square of line)
                square.applyNextState();
    }

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < newState.length; i++)
        {
            for (let j = 0; j < newState[i].length; j++)
            {
                if (newState[i][j] == true)
                {
                    this.myBoard[i][j].revive();
                }
            }
        }
    }

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.myBoard.length; i++)
            for (let j = 0; j < this.myBoard[i].length; j++)
                currentState[i][j] = this.myBoard[i][j].isAlive();
    }

    public toggleState(r: number, c: number): void
    {
        if (this.myBoard[r][c].isAlive())
            this.myBoard[r][c].kill();
        else
            this.myBoard[r][c].revive();
    }
}
