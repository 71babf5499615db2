import { Cell } from './Cell';

/**
 * Represents the game board.
 */
export class LifeBoard {
    private myCells: Cell[][];
    private myWidth: number;
    private myHeight: number;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(widthOrState: number | boolean[][], h = 0) {
        this.myWidth = typeof widthOrState === "number" ? widthOrState : widthOrState[0].length;
        this.myHeight = typeof widthOrState === "number" ? h : widthOrState.length;
        this.myCells = new Array<Cell[]>(this.myHeight);
        for (let i: number = 0; i < this.myHeight; i++) {
            this.myCells[i] = new Array<Cell>(this.myWidth);
            for (let j: number = 0; j < this.myWidth; j++) {
                this.myCells[i][j] = new Cell();
            }
        }
        for (let i: number = 0; i < this.myHeight; i++) {
            for (let j: number = 0; j < this.myWidth; j++) {
                this.assignNeighbors(i, j);
            }
        }
        if (typeof widthOrState !== "number") {
            this.setState(widthOrState);
        }
    }

    private assignNeighbors(i: number, j: number): void {
        for (let a = Math.max(0, i - 1); a <= Math.min(this.myHeight - 1, i + 1); a++) {
            for (let b = Math.max(0, j - 1); b <= Math.min(this.myWidth - 1, j + 1); b++) {
                if (a != i || b != j) {
                    this.myCells[i][j].addNeighbor(this.myCells[a][b]);
                }
            }
        }
    }

    public nextGeneration(): void {
        for (let i: number = 0; i < this.myHeight; i++) {
            for (let j: number = 0; j < this.myWidth; j++) {
                this.myCells[i][j].calculateNextState();
            }
        }
        for (let i: number = 0; i < this.myHeight; i++) {
            for (let j: number = 0; j < this.myWidth; j++) {
                this.myCells[i][j].applyNextState();
            }
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i: number = 0; i < this.myHeight; i++) {
            for (let j: number = 0; j < this.myWidth; j++) {
                this.myCells[i][j].setCurrentState(newState[i][j]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i: number = 0; i < this.myHeight; i++) {
            for (let j: number = 0; j < this.myWidth; j++) {
                currentState[i][j] = this.myCells[i][j].getCurrentState();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.myCells[r][c].setCurrentState(!this.myCells[r][c].getCurrentState());
    }
}
