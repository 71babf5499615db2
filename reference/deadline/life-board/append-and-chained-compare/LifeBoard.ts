import { Cell } from "./Cell";

export class LifeBoard {
    private _rows: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(w_or_state: number | boolean[][], h = 0) {
        if (typeof w_or_state == "number") {
            this._build(h, w_or_state);
        } else {
            this._build(w_or_state.length, w_or_state[0].length);
            this.setState(w_or_state);
        }
    }

    private _build(n_rows: number, n_cols: number) {
        for (let i = 0; i < n_rows; i += 1) {
            const temp = [];
            for (let j = 0; j < n_cols; j += 1) {
                temp.push(new Cell());
            }
            this._rows.push(temp);
        }
        for (let i = 0; i < n_rows; i += 1) {
            for (let j = 0; j < n_cols; j += 1) {
                const spots = [[i-1, j-1], [i-1, j], [i-1, j+1], [i, j-1], [i, j+1], [i+1, j-1], [i+1, j], [i+1, j+1]];
                for (const [y, x] of spots) {
                    if (y in this._rows && x in this._rows[y]) {
                        this._rows[i][j].add_neighbor(this._rows[y][x]);
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        for (const row of this._rows)
            for (const cell of row)
                cell.calc_next();
        for (const row of this._rows)
            for (const cell of row)
                cell.do_next();
    }

    setState(newState: boolean[][]): void {
        for (const [i, row] of this._rows.entries())
            for (const [j, cell] of row.entries())
                cell.set_alive(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (const [i, row] of this._rows.entries())
            for (const [j, cell] of row.entries())
                currentState[i][j] = cell.get_alive();
    }

    toggleState(r: number, c: number): void {
        this._rows[r][c].set_alive(!this._rows[r][c].get_alive());
    }
}
