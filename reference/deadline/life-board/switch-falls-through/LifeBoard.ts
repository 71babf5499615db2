import { Cell } from "./Cell.js";

export class LifeBoard {
    private grid: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], second?: number) {
        const numRows = Array.isArray(first) ? first.length : second!;
        const numCols = Array.isArray(first) ? first[0].length : first;
        this.grid = [];
        for (let row = 0; row < numRows; row++) {
            this.grid[row] = [];
            for (let col = 0; col < numCols; col++) {
                this.grid[row][col] = new Cell(row, col);
            }
        }
        this.grid.forEach((cells, row) => {
            cells.forEach((cell, col) => cell.setAdjacent(this.findAdjacent(row, col)));
        });
        if (Array.isArray(first)) {
            this.setState(first);
        }
    }

    private findAdjacent(row: number, col: number): Cell[] {
        const found: Cell[] = [];
        for (const a of [row - 1, row, row + 1]) {
            for (const b of [col - 1, col, col + 1]) {
                if (a === row && b === col) continue;
                if (this.grid[a] !== undefined && this.grid[a][b] !== undefined) {
                    found.push(this.grid[a][b]);
                }
            }
        }
        return found;
    }

    public nextGeneration(): void {
        this.grid.forEach((cells) => cells.forEach((cell) => cell.prepare()));
        this.grid.forEach((cells) => cells.forEach((cell) => cell.advance()));
    }

    public setState(newState: boolean[][]): void {
        this.grid.forEach((cells, row) => cells.forEach((cell, col) => cell.setValue(newState[row][col])));
    }

    public getState(currentState: boolean[][]): void {
        currentState = this.grid.map((cells) => cells.map((cell) => cell.getValue()));
    }

    public toggleState(r: number, c: number): void {
        const cell = this.grid[r][c];
        cell.setValue(!cell.getValue());
    }
}
