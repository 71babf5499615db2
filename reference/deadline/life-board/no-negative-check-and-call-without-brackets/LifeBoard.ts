// Game of Life board
import { Cell } from "./Cell.js";

export class LifeBoard {
    private grid: Cell[][] = [];
    private height = 0;
    private width = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(wOrState: number | boolean[][], h = 0) {
        const blank = typeof wOrState === "number";
        this.width = blank ? wOrState : wOrState[0].length;
        this.height = blank ? h : wOrState.length;
        this.buildCells();
        this.linkCells();
        if (!blank) {
            for (let row = 0; row < this.height; row++) {
                for (let col = 0; col < this.width; col++) {
                    this.grid[row][col].put(wOrState[row][col]);
                }
            }
        }
    }

    /** Fills the grid. */
    private buildCells(): void {
        this.grid = new Array(this.height);
        for (let row = 0; row < this.height; row++) {
            this.grid[row] = new Array(this.width);
            for (let col = 0; col < this.width; col++) {
                this.grid[row][col] = new Cell(false);
            }
        }
    }

    /** Tells each cell who is next to it. */
    private linkCells(): void {
        for (let row = 0; row < this.height; row++) {
            for (let col = 0; col < this.width; col++) {
                const here = this.grid[row][col];
                this.tryAdd(here, row - 1, col - 1); // NW
                this.tryAdd(here, row - 1, col); // N
                this.tryAdd(here, row - 1, col + 1); // NE
                this.tryAdd(here, row, col - 1); // W
                this.tryAdd(here, row, col + 1); // E
                this.tryAdd(here, row + 1, col - 1); // SW
                this.tryAdd(here, row + 1, col); // S
                this.tryAdd(here, row + 1, col + 1); // SE
            }
        }
    }

    private tryAdd(target: Cell, a: number, b: number) {
        if (a < 0 || a >= this.height || b >= this.width) {
            return;
        }
        target.meet(this.grid[a][b]);
    }

    /** Moves every cell on by one generation, all at once. */
    public nextGeneration(): void {
        this.grid.forEach((line) => line.forEach((cell) => cell.computeNext()));
        this.grid.forEach((line) => line.forEach((cell) => cell.applyNext));
    }

    /** Makes each cell alive or dead as `newState` says. */
    public setState(newState: boolean[][]): void {
        for (let row = 0; row < this.height; row++) {
            for (let col = 0; col < this.width; col++) {
                this.grid[row][col].put(newState[row][col]);
            }
        }
    }

    /** Writes each cell's state into `currentState`. */
    public getState(currentState: boolean[][]): void {
        for (let row = 0; row < currentState.length; row++) {
            const out = currentState[row];
            for (let col = 0; col < out.length; col++) {
                out[col] = this.grid[row][col].getValue();
            }
        }
    }

    /** Flips the cell at row `r`, column `c`. */
    public toggleState(r: number, c: number): void {
        if (this.grid[r][c].getValue()) {
            this.grid[r][c].put(false);
        } else {
            this.grid[r][c].put(true);
        }
    }
}
