import { Cell } from './Cell';

export class LifeBoard {
    private m_aCells: Cell[][];
    private m_nRows: number;
    private m_nCols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        this.m_nRows = (typeof widthOrState === 'number') ? h : widthOrState.length;
        this.m_nCols = (typeof widthOrState === 'number') ? widthOrState : widthOrState[0].length;
        this.m_aCells = new Array(this.m_nRows);
        for (let r = 0; r < this.m_nRows; ++r) {
            this.m_aCells[r] = new Array(this.m_nCols);
            for (let c = 0; c < this.m_nCols; ++c) {
                this.m_aCells[r][c] = new Cell();
                if (typeof widthOrState !== 'number') this.m_aCells[r][c].SetAlive(widthOrState[r][c]);
            }
        }
        for (let r = 0; r < this.m_nRows; ++r) {
            for (let c = 0; c < this.m_nCols; ++c) {
                for (let k = 0; k < 9; ++k) {
                    if (k === 4) continue; /* the middle */
                    const nR = r + Math.floor(k / 3) - 1;
                    const nC = c + (k % 3) - 1;
                    if (this.InBounds(nR, nC)) this.m_aCells[r][c].AddNeighbor(this.m_aCells[nR][nC]);
                }
            }
        }
    }

    private InBounds(r: number, c: number): boolean {
        return r > 0 && c > 0 && r < this.m_nRows && c < this.m_nCols;
    }

    nextGeneration(): void {
        for (let r = 0; r < this.m_nRows; ++r) {
            for (let c = 0; c < this.m_nCols; ++c) this.m_aCells[r][c].Compute();
        }
        for (let r = 0; r < this.m_nRows; ++r) {
            for (let c = 0; c < this.m_nCols; ++c) this.m_aCells[r][c].Commit();
        }
    }

    SetState(newState: boolean[][]): void {
        for (let r = 0; r < this.m_nRows; ++r) {
            for (let c = 0; c < this.m_nCols; ++c) this.m_aCells[r][c].SetAlive(newState[r][c]);
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.m_nRows; ++r) {
            for (let c = 0; c < this.m_nCols; ++c) currentState[r][c] = this.m_aCells[r][c].IsAlive();
        }
    }

    toggleState(r: number, c: number): void {
        this.m_aCells[r][c].Toggle();
    }
}
