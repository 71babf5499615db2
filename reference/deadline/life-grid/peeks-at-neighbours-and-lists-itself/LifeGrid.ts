import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private spots: LifeCell[][] = [];

    constructor(rows: number, cols: number)
    {
        for (let r = 0; r < rows; r++)
        {
            let oneRow: LifeCell[] = [];
            for (let c = 0; c < cols; c++) oneRow.push(new LifeCell());
            this.spots.push(oneRow);
        }

        for (let r = 0; r < rows; r++)
        {
            for (let c = 0; c < cols; c++)
            {
                for (let nr = r - 1; nr <= r + 1; nr++)
                {
                    if (nr < 0 || nr >= rows) continue;
                    for (let nc = c - 1; nc <= c + 1; nc++)
                    {
                        if (nc < 0 || nc >= cols) continue;
                        if (nr == r && nc == r) continue;
                        this.spots[r][c].addNeighbor(this.spots[nr][nc]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell
    {
        return this.spots[row][col];
    }

    plan(): void
    {
        for (let row of this.spots) for (let s of row) s.plan();
    }

    act(): void
    {
        for (let row of this.spots) for (let s of row) s.act();
    }
}
