import { Cell } from './Cell.js';

const DIRS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

export class LifeBoard {
    private board: Cell[][] = [];
    private rows: number;
    private cols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.rows = h;
            this.cols = widthOrState;
        } else {
            this.rows = widthOrState.length;
            this.cols = widthOrState[0].length;
        }
        for (let i = 0; i < this.rows; i++) {
            this.board[i] = [];
            for (let j = 0; j < this.cols; j++) {
                this.board[i][j] = new Cell();
            }
        }
        for (let i = 0; i < this.rows; i++) {
            for (let j = 0; j < this.cols; j++) {
                for (const [a, b] of DIRS) {
                    if (this.board[i + a] && this.board[i + a][j + b]) {
                        this.board[i][j].addNeighbor(this.board[i + a][j + b]);
                    }
                }
                this.connect(i, j);
            }
        }
        if (Array.isArray(widthOrState)) {
            this.setState(widthOrState);
        }
    }

    // from the lab computer version
    private connect(i: number, j: number): void {
        for (const d of DIRS) {
            const r = i + d[0];
            const c = j + d[1];
            if (r >= 0 && r < this.rows && c >= 0 && c < this.cols) {
                this.board[i][j].addNeighbor(this.board[r][c]);
            }
        }
    }

    nextGeneration(): void {
        for (const line of this.board) for (const cell of line) cell.calculate();
        for (const line of this.board) for (const cell of line) cell.advance();
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.rows; i++)
            for (let j = 0; j < this.cols; j++)
                this.board[i][j].setCurrent(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.rows; i++)
            for (let j = 0; j < this.cols; j++)
                currentState[i][j] = this.board[i][j].getCurrent();
    }

    toggleState(r: number, c: number): void {
        const cell = this.board[r][c];
        cell.setCurrent(!cell.getCurrent());
    }
}
