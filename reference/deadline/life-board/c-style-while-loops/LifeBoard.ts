import { Cell } from './Cell';

export class LifeBoard
{
    private buf: Cell[][];
    private rows: number;
    private cols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg1: number | boolean[][], arg2 = 0)
    {
        let i, j, k;

        this.rows = (typeof arg1 == "number") ? arg2 : arg1.length;
        this.cols = (typeof arg1 == "number") ? arg1 : arg1[0].length;

        /* allocate */
        this.buf = new Array(this.rows);
        for (i = 0; i < this.rows; i++) {
            this.buf[i] = new Array(this.cols);
            for (j = 0; j < this.cols; j++)
                this.buf[i][j] = new Cell((typeof arg1 == "number") ? false : arg1[i][j]);
        }

        /* set up pointers, k = 4 is the centre */
        for (i = 0; i < this.rows; i++)
            for (j = 0; j < this.cols; j++)
                for (k = 0; k < 9; k++) {
                    let y = i + Math.floor(k / 3) - 1;
                    let x = j + k % 3 - 1;
                    if (k != 4 && y > -1 && x > -1 && y < this.rows && x < this.cols)
                        this.buf[i][j].add_nbr(this.buf[y][x]);
                }
    }

    nextGeneration(): void
    {
        let n = this.rows * this.cols;
        let k = 0;

        while (k < n) {
            this.buf[Math.floor(k / this.cols)][k % this.cols].compute();
            k++;
        }
        while (k-- > 0)
            this.buf[Math.floor(k / this.cols)][k % this.cols].swap();
    }

    setState(newState: boolean[][]): void
    {
        let i = 0;
        let j = 0;

        while (i < this.rows) {
            while (j < this.cols) {
                this.buf[i][j].set(newState[i][j]);
                j++;
            }
            i++;
        }
    }

    getState(currentState: boolean[][]): void
    {
        let i, j;

        for (i = 0; i < this.rows; i++)
            for (j = 0; j < this.cols; j++)
                currentState[i][j] = this.buf[i][j].get();
    }

    toggleState(r: number, c: number): void
    {
        this.buf[r][c].set(!this.buf[r][c].get());
    }
}
