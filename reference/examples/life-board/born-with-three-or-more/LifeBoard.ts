import { Cell } from './Cell';

function windowOf<T>(items: T[], centre: number): T[] {
    return items.slice(Math.max(centre - 1, 0), centre + 2);
}

export class LifeBoard {
    private table: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(input: number | boolean[][], h?: number) {
        const start: boolean[][] =
            typeof input === 'number' ? Array(h).fill(Array(input).fill(false)) : input;
        this.table = start.map((row) => row.map((lit) => new Cell(lit)));
        this.table.forEach((row, r) => {
            const band = windowOf(this.table, r);
            row.forEach((cell, c) => {
                cell.know(band.flatMap((line) => windowOf(line, c)));
            });
        });
    }

    nextGeneration(): void {
        this.table.flat().forEach((cell) => cell.stage());
        this.table.flat().forEach((cell) => cell.publish());
    }

    setState(newState: boolean[][]): void {
        const values = newState.flat();
        this.table.flat().forEach((cell, i) => cell.light(values[i]));
    }

    getState(currentState: boolean[][]): void {
        this.table.forEach((row, r) => {
            const values = row.map((cell) => cell.isLit());
            currentState[r].splice(0, values.length, ...values);
        });
    }

    toggleState(r: number, c: number): void {
        const chosen = this.table[r][c];
        chosen.light(!chosen.isLit());
    }
}
