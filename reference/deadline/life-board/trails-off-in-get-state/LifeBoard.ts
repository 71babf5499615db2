import { Cell } from './Cell';

export class LifeBoard {
    private boxes: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        // 1. size
        let w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
        if (typeof widthOrState !== 'number') h = widthOrState.length;

        // 2. cells
        for (let row = 0; row <= h - 1; row++) {
            this.boxes[row] = [];
            for (let col = 0; col <= w - 1; col++) {
                this.boxes[row][col] = new Cell();
            }
        }

        // 3. neighbours
        for (let row = 0; row <= h - 1; row++) {
            for (let col = 0; col <= w - 1; col++) {
                for (let up = -1; up < 1; up++) {
                    for (let side = -1; side < 1; side++) {
                        if (up === 0 && side === 0) continue;
                        if (row + up < 0 || row + up > h - 1) continue;
                        if (col + side < 0 || col + side > w - 1) continue;
                        this.boxes[row][col].addNeighbour(this.boxes[row + up][col + side]);
                    }
                }
            }
        }

        // 4. starting pattern
        if (typeof widthOrState !== 'number') {
            for (let row = 0; row < h - 1; row++) {
                for (let col = 0; col <= w - 1; col++) {
                    this.boxes[row][col].setAlive(widthOrState[row][col]);
                }
            }
        }
    }

    nextGeneration(): void {
        for (let boxRow of this.boxes) {
            for (let box of boxRow) box.getReady();
        }
        for (let boxRow of this.boxes) {
            for (let box of boxRow) box.goNext();
        }
    }

    setState(newState: boolean[][]): void {
        for (let row = 0; row <= newState.length - 1; row++) {
            for (let col = 0; col <= newState[row].length - 1; col++) {
                this.boxes[row][col].setAlive(newState[row][col]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let row = 0; row <= this.boxes.length - 1; row++) {
            for (let col = 0; col <= this.bo
        }
    }

    toggleState(r: number, c: number): void {
        let box = this.boxes[r][c];
        box.setAlive(!box.isAlive());
    }
}
