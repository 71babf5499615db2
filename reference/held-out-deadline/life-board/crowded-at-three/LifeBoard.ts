import { Cell } from './Cell';

/**
 * The board for the Game of Life.
 */
export class LifeBoard {
    private theCells: Cell[][];
    private numRows: number;
    private numCols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        this.theCells = [];
        if (typeof widthOrState === 'number') {
            this.numRows = h;
            this.numCols = widthOrState;
            this.initialize();
        } else {
            this.numRows = widthOrState.length;
            this.numCols = widthOrState[0].length;
            this.initialize();
            this.setState(widthOrState);
        }
    }

    /** Creates the cells and connects them. */
    private initialize(): void {
        for (let i: number = 0; i < this.numRows; i++) {
            this.theCells[i] = [];
            for (let j: number = 0; j < this.numCols; j++) {
                this.theCells[i][j] = new Cell();
            }
        }
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.connect(i, j);
            }
        }
    }

    /** Connects one cell. */
    private connect(row: number, col: number): void {
        for (let i: number = row - 1; i <= row + 1; i++) {
            for (let j: number = col - 1; j <= col + 1; j++) {
                if (this.isValid(i, j) && !(i === row && j === col)) {
                    this.theCells[row][col].addAdjacent(this.theCells[i][j]);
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
                this.theCells[i][j].determineFate();
            }
        }
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.theCells[i][j].acceptFate();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.theCells[i][j].setIsLiving(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                currentState[i][j] = this.theCells[i][j].getIsLiving();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        const chosen: Cell = this.theCells[r][c];
        chosen.setIsLiving(true);
    }
}
