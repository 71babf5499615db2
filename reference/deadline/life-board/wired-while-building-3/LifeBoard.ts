import { Cell } from "./Cell";

export class LifeBoard {
    private table: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        let w = 0;
        if (typeof widthOrState === "number") {
            w = widthOrState;
        } else {
            h = widthOrState.length;
            w = widthOrState[0].length;
        }

        for (let r = 0; r < h; r++) {
            this.table[r] = [];
            for (let c = 0; c < w; c++) {
                this.table[r][c] = new Cell();
                this.findNearby(r, c);
            }
        }

        if (typeof widthOrState === "object") {
            this.setState(widthOrState);
        }
    }

    findNearby(r: number, c: number) {
        for (let r2 = r - 1; r2 < r + 2; r2++) {
            if (this.table[r2] === undefined) continue;
            for (let c2 = c - 1; c2 < c + 2; c2++) {
                if (r2 === r && c2 === c) continue;
                this.table[r][c].addNearby(this.table[r2][c2]);
            }
        }
    }

    nextGeneration(): void {
        this.table.forEach((row) => row.forEach((x) => x.applyRules()));
        this.table.forEach((row) => row.forEach((x) => x.finish()));
    }

    setState(newState: boolean[][]): void {
        this.table.forEach((row, r) => row.forEach((x, c) => x.turn(newState[r][c])));
    }

    getState(currentState: boolean[][]): void {
        this.table.forEach((row, r) => row.forEach((x, c) => (currentState[r][c] = x.on())));
    }

    toggleState(r: number, c: number): void {
        this.table[r][c].turn(this.table[r][c].on() ? false : true);
    }
}
