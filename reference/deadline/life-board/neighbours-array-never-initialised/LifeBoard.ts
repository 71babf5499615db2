import { Cell } from './Cell';

export class LifeBoard {
    private gameBoard: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            this.gameBoard = makeBoard(widthOrState, h);
        }
        else {
            this.gameBoard = makeBoard(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
    }

    nextGeneration(): void {
        for (const row of this.gameBoard) {
            for (const cell of row) {
                cell.startTurn();
            }
        }
        for (const row of this.gameBoard) {
            for (const cell of row) {
                cell.endTurn();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let y = 0; y < newState.length; y++) {
            for (let x = 0; x < newState[y].length; x++) {
                this.gameBoard[y][x].setAlive(newState[y][x]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let y = 0; y < this.gameBoard.length; y++) {
            for (let x = 0; x < this.gameBoard[y].length; x++) {
                currentState[y][x] = this.gameBoard[y][x].getAlive();
            }
        }
    }

    toggleState(r: number, c: number): void {
        const target = this.gameBoard[r][c];
        target.setAlive(!target.getAlive());
    }
}

function makeBoard(width: number, height: number): Cell[][] {
    const result: Cell[][] = [];
    for (let y = 0; y < height; y++) {
        result.push([]);
        for (let x = 0; x < width; x++) {
            result[y].push(new Cell());
        }
    }
    for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
            const up = y > 0, down = y < height - 1, left = x > 0, right = x < width - 1;
            const cell = result[y][x];
            if (up && left) cell.addSurrounding(result[y - 1][x - 1]);
            if (up) cell.addSurrounding(result[y - 1][x]);
            if (up && right) cell.addSurrounding(result[y - 1][x + 1]);
            if (left) cell.addSurrounding(result[y][x - 1]);
            if (right) cell.addSurrounding(result[y][x + 1]);
            if (down && left) cell.addSurrounding(result[y + 1][x - 1]);
            if (down) cell.addSurrounding(result[y + 1][x]);
            if (down && right) cell.addSurrounding(result[y + 1][x + 1]);
        }
    }
    return result;
}
