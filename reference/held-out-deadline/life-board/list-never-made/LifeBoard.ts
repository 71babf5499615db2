import { Cell } from "./Cell";

export class LifeBoard {
    private m_cells: Cell[][];
    private m_w: number;
    private m_h: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg0: number | boolean[][], arg1 = 0) {
        this.m_w = (typeof arg0 === "number") ? arg0 : arg0[0].length;
        this.m_h = (typeof arg0 === "number") ? arg1 : arg0.length;
        this.m_cells = new Array(this.m_h);
        for (let row = 0; row < this.m_h; ++row) {
            this.m_cells[row] = new Array(this.m_w);
            for (let col = 0; col < this.m_w; ++col) {
                this.m_cells[row][col] = new Cell(typeof arg0 !== "number" && arg0[row][col]);
            }
        }
        for (let idx = 0; idx < this.m_w * this.m_h; ++idx) {
            this.Wire(Math.floor(idx / this.m_w), idx % this.m_w);
        }
    }

    private Wire(row: number, col: number): void {
        const top = row == 0 ? 0 : row - 1;
        const bottom = row == this.m_h - 1 ? row : row + 1;
        const left = col == 0 ? 0 : col - 1;
        const right = col == this.m_w - 1 ? col : col + 1;
        for (let i = top; i <= bottom; ++i) {
            for (let j = left; j <= right; ++j) {
                if (i == row && j == col) continue;
                this.m_cells[row][col].PushNeighbor(this.m_cells[i][j]);
            }
        }
    }

    nextGeneration(): void {
        for (let row = 0; row < this.m_h; ++row)
            for (let col = 0; col < this.m_w; ++col)
                this.m_cells[row][col].Compute();
        for (let row = 0; row < this.m_h; ++row)
            for (let col = 0; col < this.m_w; ++col)
                this.m_cells[row][col].Advance();
    }

    setState(newState: boolean[][]): void {
        for (let row = 0; row < this.m_h; ++row)
            for (let col = 0; col < this.m_w; ++col)
                this.m_cells[row][col].SetState(newState[col][row]);
    }

    getState(currentState: boolean[][]): void {
        for (let row = 0; row < this.m_h; ++row)
            for (let col = 0; col < this.m_w; ++col)
                currentState[row][col] = this.m_cells[row][col].GetState();
    }

    toggleState(r: number, c: number): void {
        this.m_cells[r][c].SetState(!this.m_cells[r][c].GetState());
    }
}
