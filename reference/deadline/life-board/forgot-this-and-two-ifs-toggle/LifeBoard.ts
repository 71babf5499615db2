import { Cell } from './Cell';

export class LifeBoard {

    private gameBoard: Cell[][] = [];
    private height: number = 0;
    private width: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'object') {
            this.start(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
        else {
            this.start(widthOrState, h);
        }
    }

    private start(width: number, height: number): void {
        this.width = width;
        this.height = height;
        for (let i = 0; i < height; i++) {
            this.gameBoard[i] = [];
            for (let k = 0; k < width; k++) this.gameBoard[i][k] = new Cell();
        }
        for (let i = 0; i < height; i++) {
            for (let k = 0; k < width; k++) this.gameBoard[i][k].setSurrounding(this.findSurrounding(i, k));
        }
    }

    private findSurrounding(i: number, k: number): Cell[] {
        const found: Cell[] = [];
        const up = i > 0, down = i < this.height - 1, left = k > 0, right = k < this.width - 1;
        if (up) found.push(this.gameBoard[i - 1][k]);
        if (down) found.push(this.gameBoard[i + 1][k]);
        if (left) found.push(this.gameBoard[i][k - 1]);
        if (right) found.push(this.gameBoard[i][k + 1]);
        if (up && left) found.push(this.gameBoard[i - 1][k - 1]);
        if (up && right) found.push(this.gameBoard[i - 1][k + 1]);
        if (down && left) found.push(this.gameBoard[i + 1][k - 1]);
        if (down && right) found.push(this.gameBoard[i + 1][k + 1]);
        return found;
    }

    public nextGeneration(): void {
        for (let i = 0; i < this.height; i++) {
            for (let k = 0; k < this.width; k++) this.gameBoard[i][k].determineNext();
        }
        for (let i = 0; i < this.height; i++) {
            for (let k = 0; k < this.width; k++) this.gameBoard[i][k].moveOn();
        }
    }

    public setState(newState: boolean[][]): void {
        for (let i = 0; i < this.height; i++) {
            for (let k = 0; k < this.width; k++) this.gameBoard[i][k].setIsLive(newState[i][k]);
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.height; i++) {
            for (let k = 0; k < this.width; k++) currentState[i][k] = this.gameBoard[i][k].getIsLive();
        }
    }

    public toggleState(r: number, c: number): void {
        this.gameBoard[r][c].toggle();
    }

}
