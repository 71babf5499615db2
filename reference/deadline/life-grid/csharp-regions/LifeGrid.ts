import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    //#region Fields
    private m_Cells: Cell[][] = [];
    private m_Rows: number;
    private m_Cols: number;
    //#endregion

    public constructor(rows: number, cols: number) {
        this.m_Rows = rows;
        this.m_Cols = cols;
        this.Populate();
        this.Connect();
    }

    private Populate(): void {
        for (let r = 0; r < this.m_Rows; r++) {
            this.m_Cells.push([]);
            for (let c = 0; c < this.m_Cols; c++) {
                this.m_Cells[r].push(new LifeCell());
            }
        }
    }

    private TryGet(r: number, c: number): Cell | null {
        if (r < 0 || r >= this.m_Rows) { return null; }
        if (c < 0 || c >= this.m_Cols) { return null; }
        return this.m_Cells[r][c];
    }

    private Connect(): void {
        for (let r = 0; r < this.m_Rows; r++) {
            for (let c = 0; c < this.m_Cols; c++) {
                for (let i = -1; i <= 1; i++) {
                    for (let j = -1; j <= 1; j++) {
                        const other = this.TryGet(r + i, c + j);
                        if (other != null && (i != 0 || j != 0)) {
                            this.m_Cells[r][c].addNeighbor(other);
                        }
                    }
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        return this.m_Cells[row][col];
    }

    public plan(): void {
        for (const row of this.m_Cells) {
            for (const cell of row) { cell.plan(); }
        }
    }

    public act(): void {
        for (const row of this.m_Cells) {
            for (const cell of row) { cell.act(); }
        }
    }
}
