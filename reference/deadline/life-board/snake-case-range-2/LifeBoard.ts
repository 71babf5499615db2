import { Cell } from "./Cell";

// like range() in python
function range(n: number): number[] {
    return [...Array(n).keys()];
}

export class LifeBoard {
    private _cells: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(w_or_state: number | boolean[][], h = 0) {
        const start = typeof w_or_state === "number"
            ? range(h).map(() => range(w_or_state).map(() => false))
            : w_or_state;
        this._cells = start.map(row => row.map(val => new Cell(val)));

        for (const [i, row] of this._cells.entries()) {
            for (const [j, cell] of row.entries()) {
                for (const di of [-1, 0, 1]) {
                    for (const dj of [-1, 0, 1]) {
                        if (di == 0 && dj == 0) continue;
                        const other = this._cells.at(i + di)?.at(j + dj);
                        if (other !== undefined) {
                            cell.append_neighbor(other);
                        }
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        const all_cells = this._cells.flat();
        for (const cell of all_cells) cell.compute_next();
        for (const cell of all_cells) cell.step();
    }

    setState(newState: boolean[][]): void {
        for (const i of range(newState.length))
            for (const j of range(newState[i].length))
                this._cells[i][j].set_alive(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (const i of range(this._cells.length))
            for (const j of range(this._cells[i].length))
                currentState[i][j] = this._cells[i][j].is_alive();
    }

    toggleState(r: number, c: number): void {
        const cell = this._cells[r][c];
        cell.set_alive(!cell.is_alive());
    }
}
