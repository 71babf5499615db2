import { Cell } from "./Cell";

export class LifeBoard {
    private cells: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        const numRows = typeof widthOrState === "number" ? h : widthOrState.length;
        const numCols = typeof widthOrState === "number" ? widthOrState : widthOrState[0].length;
        for (let r = 0; r < numRows; r++) {
            this.cells[r] = [];
            for (let c = 0; c < numCols; c++) this.cells[r][c] = new Cell();
        }
        for (let r = 0; r < numRows; r++) {
            for (let c = 0; c < numCols; c++) this.addNbrs(r, c);
        }
        if (typeof widthOrState !== "number") this.setState(widthOrState);
    }

    private addNbrs(r: number, c: number): void {
        const g = this.cells;
        const up = r > 0;
        const down = r < g.length - 1;
        const left = c > 0;
        const right = c < g.length - 1;
        if (up && left) g[r][c].addNbr(g[r - 1][c - 1]);
        if (up) g[r][c].addNbr(g[r - 1][c]);
        if (up && right) g[r][c].addNbr(g[r - 1][c + 1]);
        if (left) g[r][c].addNbr(g[r][c - 1]);
        if (right) g[r][c].addNbr(g[r][c + 1]);
        if (down && left) g[r][c].addNbr(g[r + 1][c - 1]);
        if (down) g[r][c].addNbr(g[r + 1][c]);
        if (down && right) g[r][c].addNbr(g[r + 1][c + 1]);
    }

    nextGeneration(): void {
        for (const row of this.cells) {
            for (const cell of row) cell.setNext();
        }
        for (const row of this.cells) {
            for (const cell of row) cell.shift();
        }
    }

    setState(newState: boolean[][]): void {
        for (let r = 0; r < newState.length; r++) {
            for (let c = 0; c < newState[r].length; c++) this.cells[r][c].setCurr(newState[r][c]);
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r = 0; r < currentState.length; r++) {
            for (let c = 0; c < currentState[r].length; c++) currentState[r][c] = this.cells[r][c].getCurr();
        }
    }

    toggleState(r: number, c: number): void {
        cells[r][c].toggle();
    }
}
