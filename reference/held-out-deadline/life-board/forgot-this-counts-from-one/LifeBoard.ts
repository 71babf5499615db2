import { Cell } from "./Cell";

// like python
function range(start: number, stop: number): number[] {
    let nums = [];
    for (let i = start; i < stop; i++) nums.push(i);
    return nums;
}

export class LifeBoard {
    private _grid: Cell[][];
    private _n_rows: number;
    private _n_cols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first_arg: number | boolean[][], h = 0) {
        this._n_rows = typeof first_arg == "number" ? h : first_arg.length;
        this._n_cols = typeof first_arg == "number" ? first_arg : first_arg[0].length;
        this._grid = range(0, this._n_rows).map(() => range(0, this._n_cols).map(() => new Cell()));
        for (let [r, c] of this.all_spots()) {
            for (let r2 of range(r - 1, r + 2)) {
                for (let c2 of range(c - 1, c + 2)) {
                    let in_grid = 0 <= r2 && r2 < this._n_rows && 0 <= c2 && c2 < this._n_cols;
                    let is_self = r2 == r && c2 == c;
                    if (in_grid && !is_self) {
                        this._grid[r][c].append_other(this._grid[r2][c2]);
                    }
                }
            }
        }
        if (typeof first_arg != "number") {
            this.setState(first_arg);
        }
    }

    private all_spots(): number[][] {
        return range(0, this._n_rows).flatMap(r => range(0, this._n_cols).map(c => [r, c]));
    }

    nextGeneration(): void {
        for (let [r, c] of this.all_spots()) this._grid[r][c].calc_next();
        for (let [r, c] of this.all_spots()) this._grid[r][c].do_next();
    }

    setState(new_state: boolean[][]): void {
        for (let [r, c] of this.all_spots()) this._grid[r][c].set_alive(new_state[r][c]);
    }

    getState(cur_state: boolean[][]): void {
        for (let [r, c] of this.all_spots()) cur_state[r][c] = this._grid[r][c].is_alive();
    }

    toggleState(r: number, c: number): void {
        // row 1 is index 0
        let the_cell = this._grid[r - 1][c - 1];
        the_cell.set_alive(!the_cell.is_alive());
    }
}
