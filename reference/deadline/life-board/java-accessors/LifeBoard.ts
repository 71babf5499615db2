import { Cell } from "./Cell";

export class LifeBoard
{
    private myBoard: Array<Array<Cell>>;
    protected myWidth: number;
    protected myHeight: number;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(arg0: number | boolean[][], arg1?: number)
    {
        this.myWidth = Array.isArray(arg0) ? arg0[0].length : arg0;
        this.myHeight = Array.isArray(arg0) ? arg0.length : (arg1 as number);
        this.myBoard = new Array<Array<Cell>>(this.myHeight);

        for (let i = 0; i < this.myHeight; i++)
        {
            this.myBoard[i] = new Array<Cell>(this.myWidth);
            for (let j = 0; j < this.myWidth; j++)
            {
                this.myBoard[i][j] = new Cell();
            }
        }

        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                this.registerNeighbors(i, j);
            }
        }

        if (Array.isArray(arg0))
        {
            this.setState(arg0);
        }
    } // end constructor

    private registerNeighbors(row: number, col: number): void
    {
        for (let i = Math.max(0, row - 1); i <= Math.min(this.myHeight - 1, row + 1); i++)
        {
            for (let j = Math.max(0, col - 1); j <= Math.min(this.myWidth - 1, col + 1); j++)
            {
                if (i != row || j != col)
                {
                    this.myBoard[row][col].addNeighbor(this.myBoard[i][j]);
                }
            }
        }
    } // end registerNeighbors

    public nextGeneration(): void
    {
        for (let i = 0; i < this.myHeight; i++)
            for (let j = 0; j < this.myWidth; j++)
                this.myBoard[i][j].calculateNextState();

        for (let i = 0; i < this.myHeight; i++)
            for (let j = 0; j < this.myWidth; j++)
                this.myBoard[i][j].applyNextState();
    } // end nextGeneration

    public setState(newState: boolean[][]): void
    {
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                if (newState[i][j] == true)
                {
                    this.myBoard[i][j].setCurrentState(true);
                }
            }
        }
    } // end setState

    public getState(currentState: boolean[][]): void
    {
        for (let i = 0; i < this.myHeight; i++)
        {
            for (let j = 0; j < this.myWidth; j++)
            {
                currentState[i][j] = this.myBoard[i][j].getCurrentState();
            }
        }
    } // end getState

    public toggleState(r: number, c: number): void
    {
        this.myBoard[r][c].setCurrentState(!this.myBoard[r][c].getCurrentState());
    } // end toggleState
}
