import { Cell } from "./Cell";

export class LifeBoard {
    private b: Cell[][] = [];
    private R = 0;
    private C = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(a: number | boolean[][], h = 0) {
        if (typeof a == "number") {
            this.setup(h, a);
        } else {
            this.setup(a.length, a[0].length);
            this.setState(a);
        }
    }

    private ok(i: number, j: number) {
        return i >= 0 && j >= 0 && i < this.R && j < this.C;
    }

    private setup(R: number, C: number) {
        this.R = R;
        this.C = C;
        this.b = new Array(R);
        for (var i = 0; i < R; i++) {
            this.b[i] = new Array(C);
            for (var j = 0; j < C; j++) {
                this.b[i][j] = new Cell();
            }
        }
        for (var i = 0; i < R; i++) {
            for (var j = 0; j < C; j++) {
                var list: Cell[] = [];
                for (var p = i - 1; p <= i + 1; p++) {
                    for (var q = j - 1; q <= j + 1; q++) {
                        var other = this.b[p][q];
                        if (this.ok(p, q) && !(p == i && q == j)) {
                            list.push(other);
                        }
                    }
                }
                this.b[i][j].setNbrs(list);
            }
        }
    }

    nextGeneration(): void {
        var i = 0;
        while (i < this.R) {
            for (var j = 0; j < this.C; j++) this.b[i][j].step1();
            i++;
        }
        i = 0;
        while (i < this.R) {
            for (var j = 0; j < this.C; j++) this.b[i][j].step2();
            i++;
        }
    }

    setState(newState: boolean[][]): void {
        for (var i = 0; i < this.R; i++)
            for (var j = 0; j < this.C; j++)
                this.b[i][j].write(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (var i = 0; i < this.R; i++)
            for (var j = 0; j < this.C; j++)
                currentState[i][j] = this.b[i][j].read();
    }

    toggleState(r: number, c: number): void {
        this.b[r][c].write(!this.b[r][c].read());
    }
}
