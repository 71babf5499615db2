import { Cell } from "./Cell";

export class LifeBoard
{
    private mCells: Cell[][] = [];
    private mW: number;
    private mH: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg: number | boolean[][], h = 0)
    {
        this.mW = typeof arg == "number" ? arg : arg[0].length;
        this.mH = typeof arg == "number" ? h : arg.length;
        for (let r = 0; r < this.mH; r++)
        {
            this.mCells[r] = [];
            for (let c = 0; c < this.mW; c++)
            {
                this.mCells[r][c] = new Cell();
            }
        }
        for (let r = 0; r < this.mH; r++)
        {
            for (let c = 0; c < this.mW; c++)
            {
                this.Wire(r, c);
            }
        }
        if (typeof arg != "number")
        {
            this.setState(arg);
        }
    }

    private Wire(r: number, c: number): void
    {
        for (let a = Math.max(r - 1, 0); a <= Math.min(r + 1, this.mH - 1); a++)
        {
            for (let b = Math.max(c - 1, 0); b <= Math.min(c + 1, this.mW - 1); b++)
            {
                if (a != r || b != c)
                {
                    this.mCells[r][c].AddNear(this.mCells[a][b]);
                }
            }
        }
    }

    nextGeneration(): void
    {
        for (const cell of this.mCells.flat())
        {
            cell.Decide();
        }
        for (const cell of this.mCells.flat())
        {
            cell.Step();
        }
    }

    setState(newState: boolean[][]): void
    {
        for (let r = 0; r < this.mH; r++)
        {
            for (let c = 0; c < this.mW; c++)
            {
                this.mCells[r][c].SetAlive(newState[r][c]);
        }
    }

    getState(currentState: boolean[][]): void
    {
        for (let r = 0; r < this.mH; r++)
        {
            for (let c = 0; c < this.mW; c++)
            {
                currentState[r][c] = this.mCells[r][c].IsAlive();
            }
        }
    }

    toggleState(r: number, c: number): void
    {
        this.mCells[r][c].Flip();
    }
}
