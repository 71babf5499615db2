import { Cell } from './Cell.js';

export class LifeBoard {
    private board: Cell[][] = [];
    private rows: number;
    private cols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState == "number") {
            this.rows = widthOrState;
            this.cols = h;
        } else {
            this.rows = widthOrState.length;
            this.cols = widthOrState[0].length;
        }
        for (let i = 0; i < this.rows; i++) {
            this.board[i] = [];
            for (let j = 0; j < this.cols; j++) {
                this.board[i][j] = new Cell(i, j);
            }
        }
        for (let cell of this.board.flat()) {
            cell.findNeighbors(this.board);
        }
        if (typeof widthOrState != "number") {
            this.setState(widthOrState);
        }
    }

    /** Moves every cell on by one generation, all at once. */
    nextGeneration(): void {
        for (let cell of this.board.flat()) {
            cell.calcNext();
        }
        for (let cell of this.board.flat()) {
            cell.goNext();
        }
    }

    /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.rows; i++)
            for (let j = 0; j < this.cols; j++)
                this.board[i][j].setState(newState[i][j]);
    }

    /** Writes each cell's state into `currentState`, which is the board's size. */
    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.rows; i++)
            for (let j = 0; j < this.cols; j++)
                currentState[i][j] = this.board[i][j].getState();
    }

    /** Flips the cell at row `r`, column `c` between alive and dead. */
    toggleState(r: number, c: number): void {
        this.board[r][c].setState(!this.board[r][c].getState());
    }
}
