import { Cell } from "./Cell";

/**
 * Class LifeBoard
 * Holds the cells.
 */
export class LifeBoard {
    private myCells: Cell[][] = [];
    private numRows: number = 0;
    private numCols: number = 0;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(arg1: number | boolean[][], arg2: number = 0) {
        if (typeof arg1 === "number") {
            this.initialize(arg2, arg1);
        } else {
            this.initialize(arg1.length, arg1[0].length);
            this.setState(arg1);
        }
    }

    private initialize(numRows: number, numCols: number): void {
        this.numRows = numRows;
        this.numCols = numCols;
        for (let i: number = 0; i < numRows; i++) {
            this.myCells[i] = new Array<Cell>(numCols);
            for (let j: number = 0; j < numCols; j++) {
                this.myCells[i][j] = new Cell();
            }
        }
        for (let i: number = 0; i < numRows; i++) {
            for (let j: number = 0; j < numCols; j++) {
                for (let m: number = i - 1; m <= i + 1; m++) {
                    for (let n: number = j - 1; n <= j + 1; n++) {
                        if (this.isValid(m, n) && !(m == i && n == j)) {
                            this.myCells[i][j].addNeighbor(this.myCells[m][n]);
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
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.myCells[i][j].determineNext();
            }
        }
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.myCells[i][j].updateCell();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                if (newState[i][j] == true) {
                    this.myCells[i][j].setLiving(true);
                }
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                currentState[i][j] = this.myCells[i][j].getLiving();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.myCells[r][c].setLiving(!this.myCells[r][c].getLiving());
    }
}
