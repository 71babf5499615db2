import { Cell } from "./Cell";

export class LifeBoard
{
	private cells: Cell[][] = [];
	width: number;
	height: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(p: number | boolean[][], h = 0)
	{
		this.width = Array.isArray(p) ? p[0].length : p;
		this.height = Array.isArray(p) ? p.length : h;
		for (var r = 0; r < this.height; r++)
		{
			this.cells[r] = [];
			for (var c = 0; c < this.width; c++) this.cells[r][c] = new Cell();
		}
		for (var r = 0; r < this.height; r++)
			for (var c = 0; c < this.width; c++) this.hookUp(r, c);
		if (Array.isArray(p)) this.setState(p);
	}

	private hookUp(r: number, c: number): void
	{
		var me = this.cells[r][c];
		var n = r > 0, s = r < this.height - 1, w = c > 0, e = c < this.width - 1;
		if (n) me.addNeighbor(this.cells[r-1][c]); //N
		if (s) me.addNeighbor(this.cells[r+1][c]); //S
		if (e) me.addNeighbor(this.cells[r][c+1]); //E
		if (w) me.addNeighbor(this.cells[r][c-1]); //W
		if (n && e) me.addNeighbor(this.cells[r-1][c+1]); //NE
		if (n && w) me.addNeighbor(this.cells[r-1][c-1]); //NW
		if (s && e) me.addNeighbor(this.cells[r+1][c+1]); //SE
		if (s && e) me.addNeighbor(this.cells[r+1][c+1]); //SW
	}

	nextGeneration(): void
	{
		for (var row of this.cells) for (var x of row) x.setFuture();
		for (var row of this.cells) for (var x of row) x.useFuture();
	}

	setState(newState: boolean[][]): void
	{
		for (var r = 0; r < this.height; r++)
			for (var c = 0; c < this.width; c++) this.cells[r][c].setAlive(newState[r][c]);
	}

	getState(currentState: boolean[][]): void
	{
		for (var r = 0; r < this.height; r++)
			for (var c = 0; c < this.width; c++) currentState[r][c] = this.cells[r][c].getAlive();
	}

	toggleState(r: number, c: number): void
	{
		var x = this.cells[r-1][c-1]; //arrays start at 0
		x.setAlive(!x.getAlive());
	}
}
