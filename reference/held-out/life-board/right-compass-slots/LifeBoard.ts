import { Cell } from "./Cell.js";

export class LifeBoard {
    private board: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState == "number") {
            this.setup(widthOrState, h);
        } else {
            this.setup(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
    }

    private setup(width: number, height: number): void {
        this.board = [];
        for (let i = 0; i < height; i++) {
            const line: Cell[] = [];
            for (let j = 0; j < width; j++) {
                line.push(new Cell());
            }
            this.board.push(line);
        }
        for (let i = 0; i < height; i++) {
            for (let j = 0; j < width; j++) {
                const me = this.board[i][j];
                const up = i > 0;
                const down = i < height - 1;
                const left = j > 0;
                const right = j < width - 1;
                if (up) {
                    me.setNeighbour(0, this.board[i - 1][j]);
                }
                if (up && right) {
                    me.setNeighbour(1, this.board[i - 1][j + 1]);
                }
                if (right) {
                    me.setNeighbour(2, this.board[i][j + 1]);
                }
                if (down && right) {
                    me.setNeighbour(3, this.board[i + 1][j + 1]);
                }
                if (down) {
                    me.setNeighbour(4, this.board[i + 1][j]);
                }
                if (down && left) {
                    me.setNeighbour(5, this.board[i + 1][j - 1]);
                }
                if (left) {
                    me.setNeighbour(6, this.board[i][j - 1]);
                }
                if (up && left) {
                    me.setNeighbour(7, this.board[i - 1][j - 1]);
                }
            }
        }
    }

    public nextGeneration(): void {
        for (const line of this.board) {
            for (const cell of line) {
                cell.think();
            }
        }
        for (const line of this.board) {
            for (const cell of line) {
                cell.change();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i = 0; i < newState.length; i++) {
            for (let j = 0; j < newState[i].length; j++) {
                this.board[i][j].setState(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.board.length; i++) {
            for (let j = 0; j < this.board[i].length; j++) {
                currentState[i][j] = this.board[i][j].getState();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.board[r][c].flip();
    }
}
