import { Cell } from './Cell';

export class LifeBoard {
    private allCells: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        let start: boolean[][] = [];
        if (typeof widthOrState == "number") {
            for (let i = 0; i < h; i++) {
                start.push(new Array(widthOrState).fill(false));
            }
        } else {
            start = widthOrState;
        }

        for (let startRow of start) {
            let newRow = [];
            for (let value of startRow) {
                newRow.push(new Cell(value));
            }
            this.allCells.push(newRow);
        }

        for (let i = 0; i < start.length; i++) {
            for (let j = 0; j < start[i].length; j++) {
                for (let k = i - 1; k <= i + 1; k++) {
                    for (let l = j - 1; l <= j + 1; l++) {
                        try {
                            this.allCells[i][j].addNearby(this.allCells[k][l]);
                        } catch (e) {
                            // off the edge, ignore
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (let row of this.allCells) {
            for (let cell of row) {
                cell.checkRules();
            }
        }
        for (let row of this.allCells) {
            for (let cell of row) {
                cell.finish();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < newState.length; i++) {
            for (let j = 0; j < newState[i].length; j++) {

            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < currentState.length; i++) {
            for (let j = 0; j < currentState[i].length; j++) {
                currentState[i][j] = this.allCells[i][j].isAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.allCells[r][c].switchIt();
    }
}
