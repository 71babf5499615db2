import { Cell } from "./Cell";

export class LifeBoard
{
    private world: Array<Array<Cell>> = [];
    private rows: number = 0;
    private columns: number = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0)
    {
        if (typeof widthOrState == "number")
        {
            this.columns = widthOrState;
            this.rows = h;
        }
        else
        {
            this.columns = widthOrState[0].length;
            this.rows = widthOrState.length;
        }

        for (let r = 0; r < this.rows; r++)
        {
            this.world[r] = new Array<Cell>();
            for (let c = 0; c < this.columns; c++)
                this.world[r][c] = new Cell();
        }

        for (let r = 0; r < this.rows; r++)
            for (let c = 0; c < this.columns; c++)
                for (let a = -1; a < 2; a++)
                    for (let b = -1; b < 2; b++)
                        if ((a != 0 || b != 0) && this.onBoard(r + a, c + b))
                            this.world[r][c].addNeighbour(this.world[r + a][c + b]);

        if (typeof widthOrState != "number")
            this.setState(widthOrState);
    }

    private onBoard(r: number, c: number): boolean
    {
        return r > 0 && c > 0 && r < this.rows && c < this.columns;
    }

    nextGeneration(): void
    {
        for (let line of this.world)
        {
            for (let cell of line)
            {
                let count = 0;
                for (let n of cell.getNeighbours())
                    if (n.getCurrent())
                        count++;

                if (cell.getCurrent())
                    cell.setNext(count == 2 || count == 3);
                else
                    cell.setNext(count == 3);
            }
        }
        for (let line of this.world)
            for (let cell of line)
                cell.update();
    }

    setState(newState: boolean[][]): void
    {
        for (let r = 0; r < this.rows; r++)
            for (let c = 0; c < this.columns; c++)
                this.world[r][c].setCurrent(newState[r][c]);
    }

    getState(currentState: boolean[][]): void
    {
        for (let r = 0; r < this.rows; r++)
            for (let c = 0; c < this.columns; c++)
                currentState[r][c] = this.world[r][c].getCurrent();
    }

    toggleState(r: number, c: number): void
    {
        this.world[r][c].setCurrent(!this.world[r][c].getCurrent());
    }
}
