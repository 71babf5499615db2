import { Cell } from "./Cell";

export class LifeBoard {
    private gameBoard: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === "number") {
            this.fillBoard(widthOrState, h);
        }
        else {
            this.fillBoard(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
    }

    fillBoard(w: number, h: number): void {
        for (let i = 0; i < h; i++) {
            this.gameBoard[i] = [];
            for (let j = 0; j < w; j++) {
                this.gameBoard[i][j] = new Cell();
            }
        }
        for (let i = 0; i < h; i++) {
            for (let j = 0; j < w; j++) {
                for (let up = -1; up < 1; up++) {
                    for (let side = -1; side <= 1; side++) {
                        let valid = i + up >= 0 && i + up < h && j + side >= 0 && j + side < w;
                        let self = up == 0 && side == 0;
                        if (valid && !self) {
                            this.gameBoard[i][j].addNeighbor(this.gameBoard[i + up][j + side]);
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (let row of this.gameBoard) {
            for (let cell of row) {
                let count = 0;
                for (let other of cell.getNeighbors()) {
                    if (other.getAlive()) count++;
                }
                if (cell.getAlive()) {
                    cell.setNext(count == 2 || count == 3);
                }
                else {
                    cell.setNext(count == 3);
                }
            }
        }
        for (let row of this.gameBoard) {
            for (let cell of row) {
                cell.useNext();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < newState.length; i++) {
            for (let j = 0; j < newState[i].length; j++) {
                this.gameBoard[i][j].setAlive(newState[i][j]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < currentState.length; i++) {
            for (let j = 0; j < currentState[i].length; j++) {
                currentState[i][j] = this.gameBoard[i][j].getAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        // find the cell at r, c
        // if alive -> dead
        // otherwise -> alive
    }
}
