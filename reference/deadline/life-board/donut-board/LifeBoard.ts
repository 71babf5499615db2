import { Cell } from './Cell';

export class LifeBoard {
    private field: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.build(widthOrState, h);
        } else {
            this.build(widthOrState.length, widthOrState[0].length);
            this.setState(widthOrState);
        }
    }

    // both constructors use this
    private build(rows: number, cols: number) {
        this.field = new Array(rows);
        for (let i = 0; i < rows; ++i) {
            this.field[i] = new Array(cols);
            for (let j = 0; j < cols; ++j) this.field[i][j] = new Cell();
        }
        this.findNeighbours();
    }

    private findNeighbours(): void {
        for (let i = 0; i < this.field.length; i++) {
            let j = 0;
            while (j < this.field[0].length) {
                for (const down of [-1, 0, 1]) {
                    for (const across of [-1, 0, 1]) {
                        if (!down && !across) continue;
                        // adding the size first stops it going negative
                        const rr = (i + down + this.field.length) % this.field.length;
                        const cc = (j + across + this.field[0].length) % this.field[0].length;
                        this.field[i][j].link(this.field[rr][cc]);
                    }
                }
                j++;
            }
        }
    }

    nextGeneration(): void {
        // has to be two loops
        for (const line of this.field) for (const cell of line) cell.plan();
        for (const line of this.field) for (const cell of line) cell.update();
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.field.length; i++) {
            let j = 0;
            while (j < this.field[0].length) {
                this.field[i][j].makeState(newState[i][j]);
                j++;
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.field.length; i++) {
            let j = 0;
            while (j < this.field[0].length) {
                currentState[i][j] = this.field[i][j].isAlive();
                j++;
            }
        }
    }

    toggleState(r: number, c: number): void {
        if (this.field[r][c].isAlive()) {
            this.field[r][c].makeState(false);
        } else {
            this.field[r][c].makeState(true);
        }
    }
}
