import { Cell } from './Cell';

export class LifeBoard {
    private cellArray: Cell[][];
    private lastRow: number;
    private lastCol: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.lastRow = h - 1;
            this.lastCol = widthOrState - 1;
        } else {
            this.lastRow = widthOrState.length - 1;
            this.lastCol = widthOrState[0].length - 1;
        }
        this.cellArray = [];
        this.allocate();
        this.linkAll();
        if (typeof widthOrState !== 'number') {
            this.setState(widthOrState);
        }
    }

    private allocate(): void {
        for (let i = 0; i <= this.lastRow; i++) {
            this.cellArray[i] = new Array(this.lastCol + 1);
            for (let j = 0; j <= this.lastCol; j++) {
                this.cellArray[i][j] = new Cell();
            }
        }
    }

    private linkPair(one: Cell, two: Cell): void {
        one.insertNeighbor(two);
        two.insertNeighbor(one);
    }

    private linkAll(): void {
        const a = this.cellArray;
        for (let i = 0; i <= this.lastRow; i++) {
            for (let j = 0; j <= this.lastCol; j++) {
                if (j < this.lastCol) this.linkPair(a[i][j], a[i][j + 1]);
                if (i < this.lastRow) this.linkPair(a[i][j], a[i + 1][j]);
                if (i < this.lastRow && j < this.lastCol) this.linkPair(a[i][j], a[i + 1][j + 1]);
                if (i < this.lastRow && j > 0) this.linkPair(a[i][j], a[i + 1][j - 1]);
            }
        }
    }

    nextGeneration(): void {
        for (let i = 0; i <= this.lastRow; i++) {
            for (let j = 0; j <= this.lastCol; j++) {
                this.cellArray[i][j].findNextGen();
            }
        }
        for (let i = 0; i <= this.lastRow; i++) {
            for (let j = 0; j <= this.lastCol; j++) {
                this.cellArray[i][j].shiftGen();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i <= this.lastRow; i++) {
            for (let j = 0; j <= this.lastCol; j++) {
                this.cellArray[i][j].setLiving(newState[i][j]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i <= this.lastRow; i++) {
            for (let j = 0; j <= this.lastCol; j++) {
                currentState[i][j] = this.cellArray[i][j].isLiving();
            }
        }
    }

    toggleState(r: number, c: number): void {
        const wasLiving = this.cellArray[r][c].isLiving();
        this.cellArray[r][c].setLiving(!wasLiving);
    }
}
