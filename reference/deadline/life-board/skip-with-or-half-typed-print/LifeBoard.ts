import { Cell } from "./Cell";

export class LifeBoard
{
    private m_Grid: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0)
    {
        if (typeof widthOrState === "number")
        {
            this.Initialise(widthOrState, h);
        }
        else
        {
            this.Initialise(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
    }

    private Initialise(iWidth: number, iHeight: number): void
    {
        for (let r = 0; r < iHeight; r++)
        {
            this.m_Grid.push([]);
            for (let c = 0; c < iWidth; c++)
                this.m_Grid[r].push(new Cell());
        }

        for (let r = 0; r < iHeight; r++)
        for (let c = 0; c < iWidth; c++)
        {
            for (let dr = -1; dr <= 1; dr++)
            for (let dc = -1; dc <= 1; dc++)
            {
                // not a neighbour of itself
                if (dr == 0 || dc == 0)
                    continue;
                if (r + dr < 0 || r + dr >= iHeight || c + dc < 0 || c + dc >= iWidth)
                    continue;
                this.m_Grid[r][c].m_Neighbours.push(this.m_Grid[r + dr][c + dc]);
            }
        }
    }

    public nextGeneration(): void
    {
        for (const row of this.m_Grid)
            for (const cell of row)
                cell.Prepare();

        for (const row of this.m_Grid)
            for (const cell of row)
                cell.Commit();
    }

    public setState(newState: boolean[][]): void
    {
        for (let r = 0; r < newState.length; r++)
            for (let c = 0; c < newState[r].length; c++)
                this.m_Grid[r][c].SetAlive(newState[r][c]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (let r = 0; r < currentState.length; r++)
            for (let c = 0; c < currentState[r].length; c++)
                currentState[r][c] = this.m_Grid[r][c].IsAlive();
    }

    public toggleState(r: number, c: number): void
    {
        this.m_Grid[r][c].SetAlive(!this.m_Grid[r][c].IsAlive());
    }

    public Print(): void
    {
        for (const row of this.m_Grid)
        {
            console.log(row.map(cell => cell.IsAlive() ? "X" :
        }
    }
}
