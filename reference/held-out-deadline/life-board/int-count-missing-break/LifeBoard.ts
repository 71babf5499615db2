import { Cell } from "./Cell";

export class LifeBoard {
    private myBoard: Cell[][] = [];

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(theFirst: number | boolean[][], theHeight: number = 0) {
        if (theFirst instanceof Array) {
            this.buildBoard(theFirst[0].length, theFirst.length);
            this.setState(theFirst);
        } else {
            this.buildBoard(theFirst, theHeight);
        }
    } // end constructor

    private buildBoard(theWidth: number, theHeight: number): void {
        for (let r = 0; r < theHeight; r++) {
            this.myBoard[r] = [];
            for (let c = 0; c < theWidth; c++) {
                this.myBoard[r][c] = new Cell();
            }
        }
        for (let r = 0; r < theHeight; r++) {
            for (let c = 0; c < theWidth; c++) {
                for (let dr = -1; dr <= 1; dr++) {
                    for (let dc = -1; dc <= 1; dc++) {
                        const rowOk: boolean = r + dr >= 0 && r + dr < theHeight;
                        const colOk: boolean = c + dc >= 0 && c + dc < theWidth;
                        if (rowOk && colOk && Math.abs(dr) + Math.abs(dc) > 0) {
                            this.myBoard[r][c].addNeighbor(this.myBoard[r + dr][c + dc]);
                        }
                    }
                }
            }
        }
    } // end buildBoard

    public nextGeneration(): void {
        for (const row of this.myBoard) {
            for (const cell of row) {
                cell.computeNext();
            }
        }
        for (const row of this.myBoard) {
            for (const cell of row) {
                cell.updateState();
            }
        }
    } // end nextGeneration

    public setState(newState: boolean[][]): void {
        for (let r = 0; r < this.myBoard.length; r++) {
            for (let c = 0; c < this.myBoard[r].length; c++) {
                this.myBoard[r][c].setAlive(newState[r][c]);
            }
        }
    } // end setState

    public getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.myBoard.length; r++) {
            for (let c = 0; c < this.myBoard[r].length; c++) {
                currentState[r][c] = this.myBoard[r][c].isAlive();
            }
        }
    } // end getState

    public toggleState(r: number, c: number): void {
        this.myBoard[r][c].setAlive(!this.myBoard[r][c].isAlive());
    }
} // end class
