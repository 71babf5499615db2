import { Cell } from './Cell';

export class LifeBoard {
    private board: Cell[][] = [];
    private numRows: number;
    private numCols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.numRows = h;
            this.numCols = widthOrState;
        } else {
            this.numRows = widthOrState.length;
            this.numCols = widthOrState[0].length;
        }
        this.initialize();
        if (typeof widthOrState !== 'number') {
            this.setState(widthOrState);
        }
    }

    private initialize(): void {
        for (let i = 0; i < this.numRows; i++) {
            this.board[i] = [];
            for (let j = 0; j < this.numCols; j++) {
                this.board[i][j] = new Cell();
            }
        }
        for (let i = 0; i < this.numRows; i++) {
            for (let j = 0; j < this.numCols; j++) {
                for (let k = i - 1; k <= i + 1; k++) {
                    for (let m = j - 1; m <= j + 1; m++) {
                        if (this.isValid(k, m) && !(k == i && m == j)) {
                            this.board[i][j].addNeighbor(this.board[k][m]);
                        }
                    }
                }
            }
        }
    }

    private isValid(row: number, col: number): boolean {
        return row >= 0 && row < this.numRows && col >= 0 && col < this.numCols;
    }

    public nextGeneration(): void {
        for (let i = 0; i < this.numRows; i++) {
            for (let j = 0; j < this.numCols; j++) {
                this.board[i][j].calculateNextState();
            }
        }
        for (let i = 0; i < this.numRows; i++) {
            for (let j = 0; j < this.numCols; j++) {
                this.board[i][j].updateState();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i = 0; i < this.numRows; i++) {
            for (let j = 0; j < this.numCols; j++) {
                this.board[i][j].setCurrentState(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.numRows; i++) {
            for (let j = 0; j < this.numCols; j++) {
                currentState[i][j] = this.board[i][j].getCurrentState();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        const target: Cell = this.board[c][r];
        target.setCurrentState(!target.getCurrentState());
    }
}
