import { Cell } from ‘./Cell’;

export class LifeBoard {
    private tiles: Cell[][] = [];
    private rows: number;
    private cols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], h = 0) {
        this.rows = Array.isArray(first) ? first.length : h;
        this.cols = Array.isArray(first) ? first[0].length : first;
        for (let r = 0; r < this.rows; r++) {
            this.tiles[r] = [];
            for (let c = 0; c < this.cols; c++) {
                this.tiles[r][c] = new Cell();
            }
        }
        for (let r = 0; r < this.rows; r++) {
            for (let c = 0; c < this.cols; c++) {
                this.pair(r, c, r, c + 1);
                this.pair(r, c, r + 1, c - 1);
                this.pair(r, c, r + 1, c);
                this.pair(r, c, r + 1, c + 1);
            }
        }
        if (Array.isArray(first)) {
            this.setState(first);
        }
    }

    private pair(r1: number, c1: number, r2: number, c2: number): void {
        if (r2 < this.rows && c2 >= 0 && c2 < this.cols) {
            this.tiles[r1][c1].addContact(this.tiles[r2][c2]);
            this.tiles[r2][c2].addContact(this.tiles[r1][c1]);
        }
    }

    nextGeneration(): void {
        for (const line of this.tiles) {
            for (const tile of line) {
                tile.getReady();
            }
        }
        let r = 0;
        let c = 0;
        while (r < this.rows) {
            while (c < this.cols) {
                this.tiles[r][c].go();
                c++;
            }
            r++;
        }
    }

    setState(newState: boolean[][]): void {
        for (let r = 0; r < this.rows; r++) {
            for (let c = 0; c < this.cols; c++) {
                this.tiles[r][c].force(newState[r][c]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.rows; r++) {
            for (let c = 0; c < this.cols; c++) {
                currentState[r][c] = this.tiles[r][c].report();
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.tiles[r][c].force(!this.tiles[r][c].report());
    }
}
