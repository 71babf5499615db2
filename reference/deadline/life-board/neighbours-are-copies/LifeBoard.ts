import { Cell } from "./Cell";

export class LifeBoard {
    private mGrid: Cell[][] = [];
    private mWidth: number;
    private mHeight: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg0: number | boolean[][], arg1?: number) {
        const state = typeof arg0 == "number" ? null : arg0;
        this.mWidth = state ? state[0].length : (arg0 as number);
        this.mHeight = state ? state.length : (arg1 as number);
        for (let y = 0; y < this.mHeight; y++) {
            this.mGrid.push([]);
            for (let x = 0; x < this.mWidth; x++) {
                this.mGrid[y].push(new Cell(state != null && state[y][x]));
            }
        }
        for (let y = 0; y < this.mHeight; y++) {
            for (let x = 0; x < this.mWidth; x++) {
                for (let n = 0; n < 9; n++) {
                    const ny = y + Math.trunc(n / 3) - 1;
                    const nx = x + (n % 3) - 1;
                    if (n != 4 && this.contains(ny, nx)) {
                        this.mGrid[y][x].addNeighbour(this.mGrid[ny][nx]);
                    }
                }
            }
        }
    }

    private contains(y: number, x: number): boolean {
        return !(y < 0 || x < 0 || y >= this.mHeight || x >= this.mWidth);
    }

    nextGeneration(): void {
        this.mGrid.forEach(row => { row.forEach(cell => { cell.evaluateRules(); }); });
        this.mGrid.forEach(row => { row.forEach(cell => { cell.commitRules(); }); });
    }

    setState(newState: boolean[][]): void {
        for (let y = 0; y < this.mHeight; y++) {
            for (let x = 0; x < this.mWidth; x++) {
                this.mGrid[y][x].setAlive(newState[y][x]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        const buffer: boolean[] = [];
        for (let y = 0; y < this.mHeight; y++) {
            for (let x = 0; x < this.mWidth; x++) {
                buffer[x] = this.mGrid[y][x].isAlive();
            }
            currentState[y] = buffer;
        }
    }

    toggleState(r: number, c: number): void {
        this.mGrid[r][c].setAlive(!this.mGrid[r][c].isAlive());
    }
}
