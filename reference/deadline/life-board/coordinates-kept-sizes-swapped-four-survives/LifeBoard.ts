import { Cell } from "./Cell";

export class LifeBoard {
    private board: Cell[][] = [];

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h: number = 0) {
        if (typeof widthOrState === "number") {
            this.initialise(widthOrState, h);
        } else {
            this.initialise(widthOrState.length, widthOrState[0].length);
            this.setState(widthOrState);
        }
    }

    private initialise(numRows: number, numCols: number): void {
        this.board = new Array(numRows);
        for (let i: number = 0; i < numRows; i++) {
            this.board[i] = new Array(numCols);
            for (let j: number = 0; j < numCols; j++) {
                this.board[i][j] = new Cell(i, j);
            }
        }
        for (let i: number = 0; i < numRows; i++) {
            for (let j: number = 0; j < numCols; j++) {
                this.linkNeighbours(i, j);
            }
        }
    }

    private isInBounds(i: number, j: number): boolean {
        return i >= 0 && j >= 0 && i < this.board.length && j < this.board[0].length;
    }

    private linkNeighbours(i: number, j: number): void {
        for (let a: number = i - 1; a < i + 2; a++) {
            for (let b: number = j - 1; b < j + 2; b++) {
                if (this.isInBounds(a, b) && !(a === i && b === j)) {
                    this.board[i][j].addNeighbour(this.board[a][b]);
                }
            }
        }
    }

    public nextGeneration(): void {
        for (const row of this.board) {
            for (const cell of row) {
                cell.determineNextState();
            }
        }
        for (const row of this.board) {
            for (const cell of row) {
                cell.applyNextState();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i: number = 0; i < this.board.length; i++) {
            for (let j: number = 0; j < this.board[i].length; j++) {
                this.board[i][j].setAlive(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i: number = 0; i < this.board.length; i++) {
            for (let j: number = 0; j < this.board[i].length; j++) {
                currentState[i][j] = this.board[i][j].isAlive();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.board[r][c].setAlive(!this.board[r][c].isAlive());
    }
}
