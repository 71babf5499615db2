import { Cell } from './Cell';

export class LifeBoard
{
    private cells: Cell[][] = [];
    private rows: number = 0;
    private cols: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0)
    {
        if (typeof widthOrState === 'number')
        {
            this.setUp(widthOrState, h);
        }
        else
        {
            this.setUp(widthOrState[0].length, widthOrState.length);
            this.setState(widthOrState);
        }
    }

    private setUp(w: number, h: number): void
    {
        this.rows = h;
        this.cols = w;
        for (let r = 0; r < h; r++)
        {
            this.cells.push([]);
            for (let c = 0; c < w; c++)
            {
                this.cells[r].push(new Cell());
            }
        }
        for (let r = 0; r < h; r++)
        {
            for (let c = 0; c < w; c++)
            {
                let me = this.cells[r][c];
                let up = r > 0, down = r < h - 1, left = c > 0, right = c < w - 1;
                if (up && left) me.addOther(this.cells[r - 1][c - 1]);
                if (up) me.addOther(this.cells[r - 1][c]);
                if (up && right) me.addOther(this.cells[r - 1][c + 1]);
                if (left) me.addOther(this.cells[r][c - 1]);
                if (right) me.addOther(this.cells[r][c + 1]);
                if (down && left) me.addOther(this.cells[r + 1][c - 1]);
                if (down) me.addOther(this.cells[r + 1][c]);
                if (down && right) me.addOther(this.cells[r + 1][c + 1]);
            }
        }
    }

    nextGeneration(): void
    {
        for (let cell of this.cells.flat())
        {
            cell.workOutNext();
        }
        for (let cell of this.cells.flat())
        {
            cell.moveOn();
        }
    }

    setState(newState: boolean[][]): void
    {
        for (let r = 0; r < this.rows; r++)
        {
            for (let c = 0; c < this.cols; c++)
            {
                this.cells[r][c].setLiving(newState[r][c]);
        }
    }

    getState(currentState: boolean[][]): void
    {
        for (let r = 0; r < this.rows; r++)
        {
            for (let c = 0; c < this.cols; c++)
            {
                currentState[r][c] = this.cells[r][c].isLiving();
            }
        }
    }

    toggleState(r: number, c: number): void
    {
        this.cells[r][c].setLiving(!this.cells[r][c].isLiving());
    }
}
