import { Cell } from './Cell';

export class LifeBoard {
    private gameBoard: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'object') {
            this.setup(widthOrState.length, widthOrState[0].length);
            this.setState(widthOrState);
        }
        else {
            this.setup(h, widthOrState);
        }
    }

    private setup(numRows: number, numCols: number): void {
        for (let r = 0; r < numRows; r++) {
            this.gameBoard[r] = [];
            for (let c = 0; c < numCols; c++) {
                this.gameBoard[r][c] = new Cell();
            }
        }
        for (let r = 0; r < numRows; r++) {
            for (let c = 0; c < numCols; c++) {
                for (let n = 0; n < 9; n++) {
                    let r2 = r + Math.floor(n / 3) - 1;
                    let c2 = c + (n % 3) - 1;
                    if (n !== 4 && r2 >= 0 && r2 < numRows && c2 >= 0 && c2 < numCols) {
                        this.gameBoard[r][c].addNeighbor(this.gameBoard[r2][c2]);
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for each cell on the board
            compute the next one
        then go round again and update them
    }

    setState(newState: boolean[][]): void {
        for (let r = 0; r < newState.length; r++) {
            for (let c = 0; c < newState[r].length; c++) {
                this.gameBoard[r][c].setAlive(newState[r][c]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r = 0; r < currentState.length; r++) {
            for (let c = 0; c < currentState[r].length; c++) {
                currentState[r][c] = this.gameBoard[r][c].isAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        let target = this.gameBoard[r][c];
        target.setAlive(!target.isAlive());
    }
}
