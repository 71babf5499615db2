import { Cell } from "./Cell.js";

export class LifeBoard {
    private grid: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(a: number | boolean[][], h = 0) {
        if (typeof a == "number") {
            this.grid = this.make(a, h);
        } else {
            this.grid = this.make(a[0].length, a.length);
            this.setState(a);
        }
    }

    private make(w: number, h: number): Cell[][] {
        const g = Array.from({ length: h }, () => Array.from({ length: w }, () => new Cell()));
        g.forEach((row, y) => row.forEach((cell, x) => {
            const block = g.slice(Math.max(0, y - 1), y + 2)
                .flatMap(line => line.slice(Math.max(0, x - 1), x + 2));
            cell.connect(block.filter(other => other != cell));
        }));
        return g;
    }

    nextGeneration(): void {
        this.grid.flat().forEach(c => c.think());
        this.grid.flat().forEach(c => c.change());
    }

    setState(newState: boolean[][]): void {
        this.grid.forEach((row, y) => row.forEach((cell, x) => cell.state = newState[y][x]));
    }

    getState(currentState: boolean[][]): void {
        currentState = this.grid.map(row => row.map(cell => cell.state));
    }

    toggleState(r: number, c: number): void {
        this.grid[r][c].state = !this.grid[r][c].state;
    }
}
