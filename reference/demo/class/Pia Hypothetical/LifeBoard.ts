import { Cell } from './Cell';

export class LifeBoard {
    private cells: Cell[][] = [];
    private width: number;
    private height: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.width = widthOrState;
            this.height = h;
        } else {
            this.width = widthOrState[0].length;
            this.height = widthOrState.length;
        }
        this.createCells();
        this.connectCells();
        if (typeof widthOrState !== 'number') {
            this.setState(widthOrState);
        }
    }

    private createCells(): void {
        for (let r = 0; r < this.height; r++) {
            this.cells[r] = [];
            for (let c = 0; c < this.width; c++) {
                this.cells[r][c] = new Cell();
            }
        }
    }

    private connectCells(): void {
        for (let r = 0; r < this.height; r++) {
            for (let c = 0; c < this.width; c++) {
                const cell = this.cells[r][c];
                for (let dr = -1; dr <= 1; dr++) {
                    for (let dc = -1; dc <= 1; dc++) {
                        const nr = r + dr;
                        const nc = c + dc;
                        if (nr >= 0 && nr < this.height && nc >= 0 && nc < this.width) {
                            cell.addNeighbor(this.cells[nr][nc]);
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (let r = 0; r < this.height; r++) {
            for (let c = 0; c < this.width; c++) {
                this.cells[r][c].computeNext();
            }
        }
        for (let r = 0; r < this.height; r++) {
            for (let c = 0; c < this.width; c++) {
                this.cells[r][c].update();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let r = 0; r < this.height; r++) {
            for (let c = 0; c < this.width; c++) {
                this.cells[r][c].setAlive(newState[r][c]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.height; r++) {
            for (let c = 0; c < this.width; c++) {
                currentState[r][c] = this.cells[r][c].isAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        const cell = this.cells[r][c];
        cell.setAlive(!cell.isAlive());
    }
}
