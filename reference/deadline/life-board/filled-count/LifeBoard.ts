import { Cell } from './Cell';

export class LifeBoard {
    private arr: Cell[][];
    private nr: number;
    private nc: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(a: number | boolean[][], h = 0) {
        let i: number, j: number;

        if (typeof a === 'number') {
            this.nr = h;
            this.nc = a;
        } else {
            this.nr = a.length;
            this.nc = a[0].length;
        }

        /* allocate */
        this.arr = new Array(this.nr);
        for (i = 0; i < this.nr; ++i) {
            this.arr[i] = new Array(this.nc);
            for (j = 0; j < this.nc; ++j)
                this.arr[i][j] = new Cell(typeof a === 'number' ? false : a[i][j]);
        }

        /* link */
        const di = [-1, -1, -1, 0, 0, 1, 1, 1];
        const dj = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (i = 0; i < this.nr; ++i)
            for (j = 0; j < this.nc; ++j)
                for (let k = 0; k < 8; ++k)
                    if (this.in_range(i + di[k], j + dj[k]))
                        this.arr[i][j].add_nbr(this.arr[i + di[k]][j + dj[k]]);
    }

    private in_range(i: number, j: number): boolean {
        return 0 <= i && i < this.nr && 0 <= j && j < this.nc;
    }

    nextGeneration(): void {
        for (let i = 0; i < this.nr; ++i)
            for (let j = 0; j < this.nc; ++j)
                this.arr[i][j].calc();
        for (let i = 0; i < this.nr; ++i)
            for (let j = 0; j < this.nc; ++j)
                this.arr[i][j].tick();
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.nr; ++i)
            for (let j = 0; j < this.nr; ++j)
                this.arr[i][j].set_val(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.nr; ++i)
            for (let j = 0; j < this.nc; ++j)
                currentState[i][j] = this.arr[i][j].get_val();
    }

    toggleState(r: number, c: number): void {
        this.arr[r][c].set_val(!this.arr[r][c].get_val());
    }
}
