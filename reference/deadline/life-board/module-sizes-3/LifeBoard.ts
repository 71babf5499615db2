import { Cell } from "./Cell";

let nrows = 0;
let ncols = 0;

function alloc_grid(m: number, n: number): Cell[][] {
    var i, j, a, b;
    var g: Cell[][] = new Array(m);

    for (i = 0; i < m; ++i) {
        g[i] = new Array(n);
        for (j = 0; j < n; ++j)
            g[i][j] = new Cell();
    }

    for (i = 0; i < m; ++i)
        for (j = 0; j < n; ++j)
            for (a = i - 1; a < i + 2; ++a)
                for (b = j - 1; b < j + 2; ++b)
                    if (a >= 0 && a < m && b >= 0 && b < n && !(a == i && b == j))
                        g[i][j].add_adj(g[a][b]);

    return g;
}

export class LifeBoard {
    private grid: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg: number | boolean[][], h = 0) {
        nrows = (typeof arg == "number") ? h : arg.length;
        ncols = (typeof arg == "number") ? arg : arg[0].length;
        this.grid = alloc_grid(nrows, ncols);
        if (typeof arg != "number")
            this.setState(arg);
    }

    nextGeneration(): void {
        var i, j;

        for (i = 0; i < nrows; ++i)
            for (j = 0; j < ncols; ++j)
                this.grid[i][j].eval_rules();
        for (i = 0; i < nrows; ++i)
            for (j = 0; j < ncols; ++j)
                this.grid[i][j].latch();
    }

    setState(src: boolean[][]): void {
        for (var i = 0; i < src.length; ++i)
            for (var j = 0; j < src[i].length; ++j)
                this.grid[i][j].set_st(src[i][j]);
    }

    getState(dst: boolean[][]): void {
        for (var i = 0; i < dst.length; ++i)
            for (var j = 0; j < dst[i].length; ++j)
                dst[i][j] = this.grid[i][j].get_st();
    }

    toggleState(r: number, c: number): void {
        this.grid[r][c].set_st(!this.grid[r][c].get_st());
    }
}
