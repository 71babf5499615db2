import { Cell } from './Cell';

export class LifeBoard {
    private grid: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            // we got two numbers
            this.grid = this.makeGrid(widthOrState, h);
        } else {
            // we got an array
            this.grid = this.makeGrid(widthOrState.length, widthOrState[0].length);
            this.setState(widthOrState);
        }
    }

    private makeGrid(rows: number, cols: number): Cell[][] {
        // first make all the cells
        const g: Cell[][] = [];
        for (let r = 0; r < rows; r++) {
            g.push([]);
            for (let c = 0; c < cols; c++) {
                g[r].push(new Cell());
            }
        }
        // now introduce them to each other
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                let spot = 0;
                for (let a = -1; a < 2; a++) {
                    for (let b = -1; b < 2; b++) {
                        if (a === 0 && b === 0) continue;
                        if (r + a >= 0 && r + a < rows && c + b >= 0 && c + b < cols) {
                            g[r][c].setSpot(spot, g[r + a][c + b]);
                        }
                        spot++;
                    }
                }
            }
        }
        return g;
    }

    // go forward one turn
    nextGeneration(): void {
        for (let r = 0; r < this.grid.length; r++) {
            for (let c = 0; c < this.grid[r].length; c++) {
                this.grid[r][c].decide();
                this.grid[r][c].change();
            }
        }
    }

    // array -> board
    setState(newState: boolean[][]): void {
        for (let r = 0; r < this.grid.length; r++) {
            for (let c = 0; c < this.grid[r].length; c++) {
                this.grid[r][c].write(newState[r][c]);
            }
        }
    }

    // board -> array
    getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.grid.length; r++) {
            for (let c = 0; c < this.grid[r].length; c++) {
                currentState[r][c] = this.grid[r][c].read();
            }
        }
    }

    toggleState(r: number, c: number): void {
        const old = this.grid[r][c].read();
        this.grid[r][c].write(!old);
    }
}
