import { Cell } from "./Cell.ts";

export class LifeBoard {
    // ---------- fields ----------
    protected _grid: Cell[][] = [];
    private _rows: number = 0;
    private _cols: number = 0;

    // ---------- constructors ----------
    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], second?: number) {
        if (typeof first === "number") {
            this._init(second!, first);
        } else {
            this._init(first.length, first[0].length);
            this.setState(first);
        }
    }

    // ---------- public ----------
    nextGeneration(): void {
        this._grid.forEach(row => {
            row.forEach(cell => cell.stage());
        });
        this._grid.forEach(row => {
            row.forEach(cell => cell.flush());
        });
    }

    setState(newState: boolean[][]): void {
        for (let y = 0; y < this._rows; y++) {
            for (let x = 0; x < this._cols; x++) {
                this._grid[y][x].state = newState[y][x];
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let y = 0; y < this._rows; y++) {
            for (let x = 0; x < this._cols; x++) {
                currentState[x][y] = this._grid[y][x].state;
            }
        }
    }

    toggleState(r: number, c: number): void {
        this._grid[r][c].state = !this._grid[r][c].state;
    }

    // ---------- private ----------
    private _init(rows: number, cols: number): void {
        this._rows = rows;
        this._cols = cols;
        for (let y = 0; y < rows; y++) {
            this._grid.push([...Array(cols)].map(() => new Cell()));
        }
        for (let y = 0; y < rows; y++) {
            for (let x = 0; x < cols; x++) {
                for (let k = 0; k < 9; k++) {
                    if (k !== 4) {
                        this._tryLink(this._grid[y][x], y + Math.floor(k / 3) - 1, x + (k % 3) - 1);
                    }
                }
            }
        }
    }

    private _tryLink(cell: Cell, y: number, x: number): void {
        if (y < 0 || y >= this._rows) return;
        if (x < 0 || x >= this._cols) return;
        cell.link(this._grid[y][x]);
    }
}
