// ==========================
//   BOARD
// ==========================
import { Cell } from "./Cell";

export class LifeBoard {
    private data: Cell[][] = [];
    private M: number;
    private N: number;

    // ---- constructors ----
    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(p1: any, p2?: any) {
        this.M = p2 === undefined ? p1.length : p2;
        this.N = p2 === undefined ? p1[0].length : p1;
        for (let i = 0; i < this.M; i++) {
            this.data.push([]);
            for (let j = 0; j < this.N; j++) this.data[i].push(new Cell());
        }
        for (let i = 0; i < this.M; i++) {
            for (let j = 0; j < this.N; j++) {
                this.tryAdd(i, j, i - 1, j);
                this.tryAdd(i, j, i + 1, j);
                this.tryAdd(i, j, i, j - 1);
                this.tryAdd(i, j, i, j + 1);
                this.tryAdd(i, j, i - 1, j - 1);
                this.tryAdd(i, j, i - 1, j + 1);
                this.tryAdd(i, j, i + 1, j - 1);
                this.tryAdd(i, j, i + 1, j + 1);
            }
        }
        if (p2 === undefined) this.setState(p1);
    }

    private tryAdd(i: number, j: number, i2: number, j2: number): void {
        if (i2 < 0 || j2 < 0 || i2 == this.M || j2 == this.N) return;
        this.data[i][j].addAdj(this.data[i2][j2]);
    }

    // ---- methods ----
    nextGeneration(): void {
        for (let i = 0; i < this.M; i++)
            for (let j = 0; j < this.N; j++) this.data[i][j].setFuture();
        for (let i = 0; i < this.M; i++)
            for (let j = 0; j < this.N; j++) this.data[i][j].goToFuture();
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.M; i++)
            for (let j = 0; j < this.N; j++) this.data[i][j].setCurrent(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.M; i++)
            for (let j = 0; j < this.N; j++) currentState[i][j] = this.data[i][j].getCurrent();
    }

    toggleState(r: number, c: number): void {
        this.data[r][c].current = !this.data[r][c].current;
    }
}
