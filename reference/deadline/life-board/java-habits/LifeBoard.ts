import { Cell } from './Cell';

export class LifeBoard {
    private board: Cell[][] = [];

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState == "number") {
            this.initialize(widthOrState, h);
        } else {
            this.initialize(widthOrState.length, widthOrState[0].length);
            this.setState(widthOrState);
        }
    }

    private initialize(numRows: number, numCols: number): void {
        for (let i: number = 0; i < numRows; i++) {
            this.board[i] = new Array<Cell>(numCols);
            for (let j: number = 0; j < numCols; j++) {
                this.board[i][j] = new Cell();
            }
        }
        for (let i: number = 0; i < numRows; i++) {
            for (let j: number = 0; j < numCols; j++) {
                for (let x: number = i - 1; x <= i + 1; x++) {
                    for (let y: number = j - 1; y <= j + 1; y++) {
                        if (x >= 0 && x < numRows && y >= 0 && y < numCols && !(x == i && y == j)) {
                            this.board[i][j].addNeighbor(this.board[x][y]);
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
        let cell: Cell = this.board[r][c];
        cell.setCurrentState(!cell.getCurrentState());
    }
}
