import { Cell } from './Cell.js';

export class LifeBoard {
    private myBoard: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        let height = typeof widthOrState == "number" ? h : widthOrState.length;
        let width = typeof widthOrState == "number" ? widthOrState : widthOrState[0].length;
        // make the cells
        for (let a = 0; a < height; a++) {
            this.myBoard.push([]);
            for (let b = 0; b < width; b++) {
                if (typeof widthOrState == "number") { this.myBoard[a].push(new Cell(false)); }
                else { this.myBoard[a].push(new Cell(widthOrState[a][b])); }
            }
        }
        // give them neighbors
        for (let a = 0; a < height; a++) {
            for (let b = 0; b < width; b++) {
                for (let y = a - 1; y <= a + 1; y++) {
                    for (let x = b - 1; x <= b + 1; x++) {
                        if (y == a && x == b) { break; }
                        if (y >= 0 && x >= 0 && y < height && x < width) {
                            this.myBoard[a][b].giveNeighbor(this.myBoard[y][x]);
                        }
                    }
                }
            }
        }
    }

    /** Moves every cell on by one generation, all at once. */
    nextGeneration(): void {
        for (let line of this.myBoard) { for (let c of line) { c.runRules(); } }
        for (let line of this.myBoard) { for (let c of line) { c.refresh(); } }
    }

    /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
    setState(newState: boolean[][]): void {
        for (let a = 0; a < newState.length; a++) {
            for (let b = 0; b < newState[a].length; b++) { this.myBoard[a][b].setStatus(newState[a][b]); }
        }
    }

    /** Writes each cell's state into `currentState`, which is the board's size. */
    getState(currentState: boolean[][]): void {
        for (let a = 0; a < currentState.length; a++) {
            for (let b = 0; b < currentState[a].length; b++) { currentState[a][b] = this.myBoard[a][b].getStatus(); }
        }
    }

    /** Flips the cell at row `r`, column `c` between alive and dead. */
    toggleState(r: number, c: number): void {
        this.myBoard[r][c].switchStatus();
    }
}
