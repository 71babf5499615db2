// TypeError cannot read properties of undefined :(
import { Cell } from "./Cell";

export class LifeBoard {
    private squares: Cell[][] = [];
    private rowCount: number = 0;
    private columnCount: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === "number") {
            this.columnCount = widthOrState;
            this.rowCount = h;
        } else {
            this.rowCount = widthOrState.length;
            this.columnCount = widthOrState[0].length;
        }

        this.squares = new Array(this.rowCount);
        for (let i = 0; i < this.rowCount; i++) {
            this.squares[i] = new Array(this.columnCount);
            for (let j = 0; j < this.columnCount; j++) {
                const fresh = new Cell();
                this.squares[i][j] = fresh;
            }
        }

        // now the neighbours
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.columnCount; j++) {
                for (let dr = -1; dr <= 1; dr++) {
                    for (let dc = -1; dc <= 1; dc++) {
                        if (dr === 0 && dc === 0) {
                            continue;
                        }
                        const nr = i + dr;
                        const nc = j + dc;
                        if (nr >= 0 && nr <= this.rowCount && nc >= 0 && nc < this.columnCount) {
                            this.squares[i][j].addNeighbor(this.squares[nr][nc]);
                        }
                    }
                }
            }
        }

        if (typeof widthOrState !== "number") {
            this.setState(widthOrState);
        }
    }

    nextGeneration(): void {
        // first pass
        for (const line of this.squares) {
            for (const cell of line) {
                cell.prepare();
            }
        }
        // second pass
        for (const line of this.squares) {
            for (const cell of line) {
                cell.update();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.columnCount; j++) {
                if (newState[i][j] == true) {
                    this.squares[i][j].setCurrent(true);
                } else {
                    this.squares[i][j].setCurrent(false);
                }
            }
        }
    }

    getstate(currentState: boolean[][]): void {
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.columnCount; j++) {
                const cell = this.squares[i][j];
                const answer = cell.isAlive();
                currentState[i][j] = answer;
            }
        }
        // no return, its void
    }

    toggleState(r: number, c: number): void {
        const cell = this.squares[r][c];
        cell.setCurrent(!cell.isAlive());
    }
}
