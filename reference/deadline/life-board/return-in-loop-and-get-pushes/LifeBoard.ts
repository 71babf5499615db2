// Assignment 3, part 2
// tried it with the blinker
import { Cell } from "./Cell.js";

export default class LifeBoard
{
    private cells: Cell[][] = [];
    private rowCount = 0;
    private colCount = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0)
    {
        if (typeof widthOrState === "number")
        {
            this.colCount = widthOrState;
            this.rowCount = h;
        }
        else
        {
            this.rowCount = widthOrState.length;
            this.colCount = widthOrState[0].length;
        }
        this.fillBoard();
        this.connectAll();
        if (typeof widthOrState !== "number")
        {
            this.setState(widthOrState);
        }
    }

    nextGeneration(): void
    {
        this.cells.forEach((line) => line.forEach((cell) => cell.calculateNext()));
        this.cells.forEach((line) => line.forEach((cell) => cell.update()));
    }

    setState(newState: boolean[][]): void
    {
        for (let y = 0; y < this.rowCount; y++)
        {
            for (let x = 0; x < this.colCount; x++)
            {
                this.cells[y][x].setAlive(newState[y][x]);
            }
        }
    }

    getState(currentState: boolean[][]): void
    {
        for (let y = 0; y < currentState.length; y++)
        {
            const out = currentState[y];
            for (let x = 0; x < this.colCount; x++)
            {
                out.push(this.cells[y][x].checkAlive());
            }
        }
    }

    toggleState(r: number, c: number): void
    {
        this.cells[r][c].setAlive(!this.cells[r][c].checkAlive());
    }

    private fillBoard(): void
    {
        for (let y = 0; y < this.rowCount; y++)
        {
            this.cells[y] = [];
            for (let x = 0; x < this.colCount; x++)
            {
                this.cells[y][x] = new Cell(false);
            }
        }
    }

    private connectAll(): void
    {
        for (let y = 0; y < this.rowCount; y++)
        {
            for (let x = 0; x < this.colCount; x++)
            {
                const me = this.cells[y][x];
                if (y > 0 && x > 0) me.addAdjacent(this.cells[y - 1][x - 1]);
                if (y > 0) me.addAdjacent(this.cells[y - 1][x]);
                if (y > 0 && x < this.colCount - 1) me.addAdjacent(this.cells[y - 1][x + 1]);
                if (x > 0) me.addAdjacent(this.cells[y][x - 1]);
                if (x < this.colCount - 1) me.addAdjacent(this.cells[y][x + 1]);
                if (y < this.rowCount - 1 && x > 0) me.addAdjacent(this.cells[y + 1][x - 1]);
                if (y < this.rowCount - 1) me.addAdjacent(this.cells[y + 1][x]);
                if (y < this.rowCount - 1 && x < this.colCount - 1) me.addAdjacent(this.cells[y + 1][x + 1]);
            }
        }
    }
}
