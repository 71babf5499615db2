import { Cell } from "./Cell";

export class LifeBoard {
    private field: Cell[][] = [];
    private ROWS: number;
    private COLS: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === "number") {
            this.ROWS = h;
            this.COLS = widthOrState;
            this.fillField();
        } else {
            this.ROWS = widthOrState.length;
            this.COLS = widthOrState[0].length;
            this.fillField();
        }
    }

    private fillField(): void {
        for (let r = 0; r < this.ROWS; r++) {
            this.field[r] = [];
            for (let c = 0; c < this.COLS; c++) {
                this.field[r][c] = new Cell();
            }
        }
        const dr: number[] = [-1, -1, -1, 0, 0, 1, 1, 1];
        const dc: number[] = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (let r = 0; r < this.ROWS; r++) {
            for (let c = 0; c < this.COLS; c++) {
                for (let k = 0; k < dr.length; k++) {
                    if (r + dr[k] > -1 && r + dr[k] < this.ROWS && c + dc[k] > -1 && c + dc[k] < this.COLS) {
                        this.field[r][c].addAdjacent(this.field[r + dr[k]][c + dc[k]]);
                    }
                }
            }
        }
    }

    public nextGeneration(): void {
        for (let r = 0; r < this.ROWS; r++) {
            for (let c = 0; c < this.COLS; c++) {
                this.field[r][c].phaseOne();
            }
        }
        for (let r = 1; r < this.ROWS; r++) {
            for (let c = 0; c < this.COLS; c++) {
                this.field[r][c].phaseTwo();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let r = 0; r < this.ROWS; r++) {
            for (let c = 0; c < this.COLS; c++) {
                this.field[r][c].setPopulated(newState[r][c]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.ROWS; r++) {
            for (let c = 0; c < this.COLS; c++) {
                currentState[r][c] = this.field[r][c].isPopulated();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.field[r][c].setPopulated(!this.field[r][c].isPopulated());
    }
}

// main
const test = new LifeBoard(5, 5);
test.toggleState(2, 2);
test.nextGeneration();
System.out.println("it ran");
