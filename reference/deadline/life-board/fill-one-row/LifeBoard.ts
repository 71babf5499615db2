// found Array.fill online
import { Cell } from "./Cell.js";

export class LifeBoard {
    private world: Cell[][] = [];
    private numRows: number = 0;
    private numCols: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === "number") {
            this.numCols = widthOrState;
            this.numRows = h;
        } else {
            this.numRows = widthOrState.length;
            this.numCols = widthOrState[0].length;
        }

        const line: Cell[] = [];
        for (let c = 0; c < this.numCols; c++) {
            line.push(new Cell());
        }
        this.world = new Array(this.numRows).fill(line);

        // now the neighbours
        for (let r = 0; r < this.numRows; r++) {
            for (let c = 0; c < this.numCols; c++) {
                const me = this.world[r][c];
                const up = r > 0;
                const down = r < this.numRows - 1;
                const left = c > 0;
                const right = c < this.numCols - 1;
                // above
                if (up) {
                    me.addNeighbour(this.world[r - 1][c]);
                }
                // below
                if (down) {
                    me.addNeighbour(this.world[r + 1][c]);
                }
                // left
                if (left) {
                    me.addNeighbour(this.world[r][c - 1]);
                }
                // right
                if (right) {
                    me.addNeighbour(this.world[r][c + 1]);
                }
                // top left
                if (up && left) {
                    me.addNeighbour(this.world[r - 1][c - 1]);
                }
                // top right
                if (up && right) {
                    me.addNeighbour(this.world[r - 1][c + 1]);
                }
                // bottom left
                if (down && left) {
                    me.addNeighbour(this.world[r + 1][c - 1]);
                }
                // bottom right
                if (down && right) {
                    me.addNeighbour(this.world[r + 1][c + 1]);
                }
            }
        }

        if (typeof widthOrState !== "number") {
            this.setState(widthOrState);
        }
    }

    public nextGeneration(): void {
        const everyone = this.world.flat();
        for (const one of everyone) {
            one.calcNext();
        }
        // console.log("halfway");
        for (const one of everyone) {
            one.commit();
        }
    }

    public setState(newState: boolean[][]): void {
        for (let r = 0; r < this.numRows; r++) {
            for (let c = 0; c < this.numCols; c++) {
                if (newState[r][c] == true) {
                    this.world[r][c].setCurrent(true);
                } else {
                    this.world[r][c].setCurrent(false);
                }
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.numRows; r++) {
            for (let c = 0; c < this.numCols; c++) {
                const cell = this.world[r][c];
                const answer = cell.amIAlive();
                currentState[r][c] = answer;
            }
        }
        // no return, its void
    }

    public toggleState(r: number, c: number): void {
        if (this.world[r][c].amIAlive() == true) {
            this.world[r][c].setCurrent(false);
        } else {
            this.world[r][c].setCurrent(true);
        }
    }
}
