import { Cell } from './Cell';

export class LifeBoard
{
    private squares: Cell[][] = [];
    private across: number;
    private down: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], second?: number)
    {
        if (typeof first == "number")
        {
            this.across = first;
            this.down = second!;
        }
        else
        {
            this.across = first[0].length;
            this.down = first.length;
        }

        for (let y = 0; y < this.down; y++)
        {
            this.squares[y] = [];
            for (let x = 0; x < this.across; x++)
            {
                this.squares[y][x] = new Cell();
            }
        }

        for (let y = 0; y < this.down; y++)
        {
            for (let x = 0; x < this.across; x++)
            {
                this.tryAttach(y, x, y - 1, x - 1);
                this.tryAttach(y, x, y - 1, x);
                this.tryAttach(y, x, y - 1, x + 1);
                this.tryAttach(y, x, y, x - 1);
                this.tryAttach(y, x, y, x + 1);
                this.tryAttach(y, x, y + 1, x - 1);
                this.tryAttach(y, x, y + 1, x);
                this.tryAttach(y, x, y + 1, x + 1);
            }
        }

        if (typeof first != "number")
        {
            this.setState(first);
        }
    }

    private tryAttach(y: number, x: number, y2: number, x2: number): void
    {
        if (y2 >= 0 && x2 >= 0 && y2 < this.down && x2 < this.across)
        {
            this.squares[y][x].attach(this.squares[y2][x2]);
        }
    }

    nextGeneration(): void
    {
        for (let y = 0; y < this.down; y++)
            for (let x = 0; x < this.across; x++)
                this.squares[y][x].rules();

        for (let y = 0; y < this.down; y++)
            for (let x = 0; x < this.across; x++)
                this.squares[y][x].finish();
    }

    setState(newState: boolean[][]): void
    {
        for (let y = 0; y < this.down; y++)
            for (let x = 0; x < this.across; x++)
                this.squares[y][x].put(newState[y][x]);
    }

    getState(currentState: boolean[][]): void
    {
        for (let y = 0; y < this.down; y++)
            for (let x = 0; x < this.across; x++)
                currentState[y][x] = this.squares[y][x].check();
    }

    toggleState(r: number, c: number): void
    {
        this.squares[r][c].flip();
    }
}
