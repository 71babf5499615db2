// Assignment 3 - final version
import { Cell } from "./Cell.ts";

export class LifeBoard {
    private squares: Cell[][] = [];
    private rows: number = 0;
    private cols: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg1: number | boolean[][], h = 0) {
        if (typeof arg1 === "number") {
            this.rows = arg1;
            this.cols = h;
        }
        else {
            this.rows = arg1.length;
            this.cols = arg1[0].length;
        }
        this.setup();
        this.hookUp();
        if (typeof arg1 !== "number") {
            this.setState(arg1);
        }
    }

    private setup(): void {
        for (let y = 0; y < this.rows; y++) {
            const line: Cell[] = [];
            for (let x = 0; x < this.cols; x++) {
                line.push(new Cell());
            }
            this.squares.push(line);
        }
    }

    private hookUp(): void {
        // link both ways so I only need 4 directions
        for (let y = 0; y < this.rows; y++) {
            for (let x = 0; x < this.cols; x++) {
                const here = this.squares[y][x];
                if (x + 1 < this.cols) {
                    const east = this.squares[y][x + 1];
                    here.attach(east);
                    east.attach(here);
                }
                if (y + 1 < this.rows) {
                    const south = this.squares[y + 1][x];
                    here.attach(south);
                    south.attach(here);
                }
                if (y + 1 < this.rows && x + 1 < this.cols) {
                    const southEast = this.squares[y + 1][x + 1];
                    here.attach(southEast);
                    southEast.attach(here);
                }
                if (y + 1 < this.rows && x > 0) {
                    const southWest = this.squares[y + 1][x - 1];
                    here.attach(southWest);
                    southWest.attach(here);
                }
            }
        }
    }

    public nextGeneration(): void {
        const everyone = this.squares.flat();
        for (const one of everyone) {
            one.think();
        }
        // console.log("halfway");
        for (const one of everyone) {
            one.tick();
        }
    }

    public setState(newState: boolean[][]): void {
        for (let y = 0; y < this.rows; y++) {
            for (let x = 0; x < this.cols; x++) {
                this.squares[y][x].setCurrent(newState[y][x]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let y = 0; y < this.rows; y++) {
            for (let x = 0; x < this.cols; x++) {
                const cell = this.squares[y][x];
                const answer = cell.isAlive();
                currentState[y][x] = answer;
            }
        }
        // no return, its void
    }

    public toggleState(r: number, c: number): void {
        if (this.squares[r][c].isAlive() == true) {
            this.squares[r][c].setCurrent(false);
        }
        else {
            this.squares[r][c].setCurrent(true);
        }
    }
}
