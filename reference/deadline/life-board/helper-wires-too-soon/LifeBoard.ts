// did it all in one loop to be efficient
import { Cell } from "./Cell.ts";

export class LifeBoard {
    private numCols = 0;
    private numRows = 0;
    // outer array is the rows
    private grid: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === "number") {
            this.numCols = widthOrState;
            this.numRows = h;
        }
        else {
            this.numRows = widthOrState.length;
            this.numCols = widthOrState[0].length;
        }
        this.buildBoard();
        if (typeof widthOrState !== "number") {
            this.setState(widthOrState);
        }
    }

    public nextGeneration(): void {
        for (let r = 0; r < this.numRows; r++) {
            for (let c = 0; c < this.numCols; c++) {
                const cell = this.grid[r][c];
                cell.computeNext();
            }
        }
        // has to be a separate loop!!
        for (let r = 0; r < this.numRows; r++) {
            for (let c = 0; c < this.numCols; c++) {
                const cell = this.grid[r][c];
                cell.update();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let r = 0; r < this.numRows; r++) {
            for (let c = 0; c < this.numCols; c++) {
                if (newState[r][c] == true) {
                    this.grid[r][c].assign(true);
                }
                else {
                    this.grid[r][c].assign(false);
                }
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        // how do you return something from void??
        throw new Error("Not implemented");
    }

    public toggleState(r: number, c: number): void {
        const cell = this.grid[r][c];
        cell.assign(!cell.getCurrent());
    }

    private buildBoard(): void {
        for (let r = 0; r < this.numRows; r++) {
            this.grid[r] = [];
            for (let c = 0; c < this.numCols; c++) {
                this.grid[r][c] = new Cell();
                this.lookAround(r, c);
            }
        }
    }

    private lookAround(r: number, c: number): void {
        for (let a = r - 1; a <= r + 1; a++) {
            if (this.grid[a] === undefined) {
                continue;
            }
            for (let b = c - 1; b <= c + 1; b++) {
                const maybe = this.grid[a][b];
                if (maybe !== undefined && maybe !== this.grid[r][c]) {
                    this.grid[r][c].addNeighbour(maybe);
                }
            }
        }
    }
}
