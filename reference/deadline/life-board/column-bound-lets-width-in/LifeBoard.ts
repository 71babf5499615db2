import { Cell } from './Cell';

export class LifeBoard {
    private cells: Cell[][] = [];
    private width: number;
    private height: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        // Step 1 size
        if (typeof widthOrState === 'number') {
            this.width = widthOrState;
            this.height = h;
        } else {
            this.width = widthOrState[0].length;
            this.height = widthOrState.length;
        }
        // Step 2 cells
        for (let row = 0; row < this.height; row++) {
            this.cells[row] = [];
            for (let col = 0; col < this.width; col++) {
                this.cells[row][col] = new Cell();
            }
        }
        // Step 3 neighbours
        const dRow = [-1, -1, -1, 0, 0, 1, 1, 1];
        const dCol = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (let row = 0; row < this.height; row++) {
            for (let col = 0; col < this.width; col++) {
                for (let k = 0; k < 8; k++) {
                    if (this.exists(row + dRow[k], col + dCol[k])) {
                        this.cells[row][col].touch(this.cells[row + dRow[k]][col + dCol[k]]);
                    }
                }
            }
        }
    }

    private exists(row: number, col: number): boolean {
        if (row < 0 || row >= this.height) return false;
        if (col < 0 || col > this.width) return false;
        return true;
    }

    nextGeneration(): void {
        for (const line of this.cells) {
            for (const cell of line) cell.workOutNext();
        }
        for (const line of this.cells) {
            for (const cell of line) cell.moveOn();
        }
    }

    setState(newState: boolean[][]): void {
        for (let row = 0; row < this.height; row++) {
            for (let col = 0; col < this.width; col++) {
                if (newState[row][col]) this.cells[row][col].revive();
                else this.cells[row][col].kill();
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let row = 0; row < this.height; row++) {
            for (let col = 0; col < this.width; col++) {
                currentState[row][col] = this.cells[row][col].isAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        if (this.cells[r][c].isAlive()) this.cells[r][c].kill();
        else this.cells[r][c].revive();
    }
}
