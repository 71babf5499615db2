import { Cell } from "./Cell";

export class LifeBoard {
    private board: Cell[][];
    private width: number;
    private height: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState == "number") {
            this.width = widthOrState;
            this.height = h;
        } else {
            this.width = widthOrState[0].length;
            this.height = widthOrState.length;
        }
        this.board = [];
        for (let i = 0; i < this.height; i++) {
            this.board[i] = [];
            for (let j = 0; j < this.width; j++) {
                this.board[i][j] = new Cell(false);
            }
        }
        for (let i = 0; i < this.height; i++) {
            for (let j = 0; j < this.width; j++) {
                let cell: Cell = this.board[i][j];
                // top left
                if (i > 0 && j > 0) cell.addNeighbor(this.board[i - 1][j - 1]);
                // top
                if (i > 0) cell.addNeighbor(this.board[i - 1][j]);
                // top right
                if (i > 0 && j < this.width - 1) cell.addNeighbor(this.board[i - 1][j + 1]);
                // left
                if (j > 0) cell.addNeighbor(this.board[i][j - 1]);
                // right
                if (j < this.width - 1) cell.addNeighbor(this.board[i][j + 1]);
                // bottom left
                if (i < this.height - 1 && j > 0) cell.addNeighbor(this.board[i + 1][j - 1]);
                // bottom
                if (i < this.height - 1) cell.addNeighbor(this.board[i + 1][j]);
                // bottom right
                if (i < this.height - 1 && j < this.width - 1) cell.addNeighbor(this.board[i + 1][j]);
            }
        }
        if (typeof widthOrState != "number") {
            this.setState(widthOrState);
        }
    }

    public nextGeneration(): void {
        for (let i = 0; i < this.height; i++) {
            for (let j = 0; j < this.width; j++) {
                this.board[i][j].calculateNextState();
            }
        }
        for (let i = 0; i < this.height; i++) {
            for (let j = 0; j < this.width; j++) {
                this.board[i][j].updateState();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i = 0; i < this.height; i++) {
            for (let j = 0; j < this.width; j++) {
                this.board[i][j].setCurrentState(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        currentState = [];
        for (let i = 0; i < this.height; i++) {
            currentState[i] = [];
            for (let j = 0; j < this.width; j++) {
                currentState[i][j] = this.board[i][j].getCurrentState();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        let old: boolean = this.board[r][c].getCurrentState();
        this.board[r][c].setCurrentState(!old);
    }
}
