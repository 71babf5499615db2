import { Cell } from "./Cell";

export class LifeBoard {
    private b: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(one: number | boolean[][], two?: number) {
        if (typeof one == "number") {
            this.setup(one, Number(two));
        } else {
            this.setup(one[0].length, one.length);
            this.setState(one);
        }
    }

    private setup(w: number, h: number): void {
        for (let r = 0; r < h; r++) {
            this.b[r] = [];
            for (let c = 0; c < w; c++) {
                this.b[r][c] = new Cell();
            }
        }
        for (let r = 0; r < h; r++) {
            for (let c = 0; c < w; c++) {
                const me = this.b[r][c];
                const up = r > 0;
                const down = r < h - 1;
                const left = c > 0;
                const right = c < w - 1;
                if (up) me.add(this.b[r - 1][c]);
                if (down) me.add(this.b[r + 1][c]);
                if (left) me.add(this.b[r][c - 1]);
                if (right) me.add(this.b[r][c + 1]);
                if (up && left) me.add(this.b[r - 1][c - 1]);
                if (up && right) me.add(this.b[r - 1][c + 1]);
                if (down && left) me.add(this.b[r + 1][c - 1]);
                if (down && right) me.add(this.b[r + 1][c + 1]);
            }
        }
    }

    private forecastAll(): void {
        for (const row of this.b) {
            for (const cell of row) {
                cell.forecast();
            }
        }
    }

    public nextGeneration(): void {
        for (const row of this.b) {
            for (const cell of row) {
                cell.newDay();
            }
        }
        this.forecastAll();
    }

    public setState(newState: boolean[][]): void {
        for (let r = 0; r < this.b.length; r++) {
            for (let c = 0; c < this.b[0].length; c++) {
                this.b[r][c].setToday(newState[r][c]);
            }
        }
        this.forecastAll();
    }

    public getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.b.length; r++) {
            for (let c = 0; c < this.b[0].length; c++) {
                currentState[r][c] = this.b[r][c].getToday();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.b[r][c].setToday(!this.b[r][c].getToday());
        this.forecastAll();
    }
}
