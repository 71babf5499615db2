import { Cell } from './Cell';

export class LifeBoard {
    private board: Cell[][];

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h = 0) {
        this.board = [];
        if (typeof widthOrState === "number") {
            this.initialize(widthOrState, h);
        } else {
            this.initialize(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
    }

    private initialize(width: number, height: number): void {
        for (let i: number = 0; i < height; i++) {
            this.board[i] = new Array<Cell>(width);
            for (let j: number = 0; j < width; j++) {
                this.board[i][j] = new Cell(false);
            }
        }
        for (let i: number = 0; i < height; i++) {
            for (let j: number = 0; j < width; j++) {
                for (let k: number = i - 1; k <= i + 1; k++) {
                    for (let l: number = j - 1; l <= j + 1; l++) {
                        if (k >= 0 && l >= 0 && k < height && l < width && !(k == i && l == j)) {
                            this.board[i][j].addNeighbor(this.board[k][l]);
                        }
                    }
                }
            }
        }
    }

    public nextGeneration(): void {
        for (let i: number = 0; i < this.board.length; i++) {
            for (let j: number = 0; j < this.board[i].length; j++) {
                this.board[i][j].calculateNextState();
            }
        }
        for (let i: number = 0; i < this.board.length; i++) {
            for (let j: number = 0; j < this.board[i].length; j++) {
                this.board[i][j].updateState();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i: number = 0; i < this.board.length; i++) {
            for (let j: number = 0; j < this.board[i].length; j++) {
                this.board[i][j].setCurrentState(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i: number = 0; i < this.board.length; i++) {
            for (let j: number = 0; j < this.board[i].length; j++) {
                currentState[i][j] = this.board[i][j].getCurrentState();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        if (this.board[r][c].getCurrentState() == false) {
            this.board[r][c].setCurrentState(true);
        } else {
            this.board[r][c].setCurrentState(true);
        }
    }
}
