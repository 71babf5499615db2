import { Cell } from "./Cell";

export class LifeBoard {
    private m_Cells: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === "number") {
            this.Initialize(widthOrState, h, null);
        }
        else {
            this.Initialize(widthOrState[0].length, widthOrState.length, widthOrState);
        }
    }

    //#region Setup
    private Initialize(width: number, height: number, data: boolean[][] | null): void {
        for (let y = 0; y < height; ++y) {
            this.m_Cells[y] = [];
            for (let x = 0; x < width; ++x) {
                this.m_Cells[y][x] = new Cell(data != null ? data[y][x] : false);
            }
        }
        for (let y = 0; y < height; ++y) {
            for (let x = 0; x < width; ++x) {
                const top = y == 0 ? 0 : y - 1;
                const bottom = y == height - 1 ? y : y + 1;
                const left = x == 0 ? 0 : x - 1;
                const right = x == width - 1 ? x : x + 1;
                for (let ny = top; ny <= bottom; ++ny) {
                    for (let nx = left; nx <= right; ++nx) {
                        if (ny != y || nx != x) { this.m_Cells[y][x].Attach(this.m_Cells[ny][nx]); }
                    }
                }
            }
        }
    }
    //#endregion

    public nextGeneration(): void {
        for (const item of this.m_Cells.flat()) { item.Prepare(); }
        for (const item of this.m_Cells.flat()) { item.Commit(); }
    }

    public setState(newState: boolean[][]): void {
        throw new Error('Not implemented');
    }

    public getState(currentState: boolean[][]): void {
        for (let y = 0; y < this.m_Cells.length; ++y) {
            for (let x = 0; x < this.m_Cells[y].length; ++x) {
                currentState[y][x] = this.m_Cells[y][x].IsAlive();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.m_Cells[r][c].Toggle();
    }
}
