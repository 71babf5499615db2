import { Cell } from "./Cell";

export class LifeBoard {
    private matrix: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], second?: number) {
        if (typeof first === "number") {
            this.createCells(second!, first);
        } else {
            this.createCells(first.length, first[0].length);
            this.setState(first);
        }
        this.connectCells();
    }

    private createCells(rows: number, columns: number): void {
        this.matrix = new Array(rows);
        for (let row = 0; row < rows; row++) {
            this.matrix[row] = new Array(columns);
            for (let col = 0; col < columns; col++) {
                this.matrix[row][col] = new Cell();
            }
        }
    }

    private isValid(row: number, col: number): boolean {
        return row >= 0 && row < this.matrix.length && col >= 0 && col < this.matrix[0].length;
    }

    private connectCells(): void {
        for (let row = 0; row < this.matrix.length; row++) {
            for (let col = 0; col < this.matrix[row].length; col++) {
                for (const x of [-1, 0, 1]) {
                    for (const y of [-1, 0, 1]) {
                        if ((x !== 0 || y !== 0) && this.isValid(row + y, col + x)) {
                            this.matrix[row][col].addToList(this.matrix[row + y][col + x]);
                        }
                    }
                }
            }
        }
    }

    public nextGeneration(): void {
        this.matrix.forEach((row) => row.forEach((cell) => cell.applyRules()));
        this.matrix.forEach((row) => row.forEach((cell) => cell.advance()));
    }

    public setState(newState: boolean[][]): void {
        for (let row = 0; row < newState.length; row++) {
            for (let col = 0; col < newState[row].length; col++) {
                this.matrix[row][col].setAlive(newState[row][col]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        // pass by reference
        currentState = this.matrix.map((row) => row.map((cell) => cell.getAlive()));
    }

    public toggleState(r: number, c: number): void {
        this.matrix[r][c].setAlive(!this.matrix[r][c].getAlive());
    }
}
