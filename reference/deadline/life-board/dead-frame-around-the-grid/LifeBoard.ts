import { Cell } from "./Cell.js";

/* My idea: make the array 2 bigger each way so I never fall off the side.
   The outside ones are never updated so they are dead forever.
   This is why there is +1 everywhere, sorry */
export class LifeBoard
{
	private g: Cell[][] = [];
	private R: number;
	private C: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(a: number | boolean[][], h = 0)
	{
		this.R = typeof a === "number" ? h : a.length;
		this.C = typeof a === "number" ? a : a[0].length;
		var g = this.g;
		while (g.length < this.R + 2)
		{
			var line: Cell[] = [];
			while (line.length < this.C + 2) line.push(new Cell());
			g.push(line);
		}
		for (var y = 1; y <= this.R; y++)
			for (var x = 1; x <= this.C; x++)
				g[y][x].giveNeighbours([g[y-1][x-1], g[y-1][x], g[y-1][x+1],
				                        g[y][x-1],              g[y][x+1],
				                        g[y+1][x-1], g[y+1][x], g[y+1][x+1]]);
		if (typeof a !== "number") this.setState(a);
	}

	nextGeneration(): void
	{
		for (var y = 1; y <= this.R; y++)
			for (var x = 1; x <= this.C; x++) this.g[y][x].think();
		for (var y = 1; y <= this.R; y++)
			for (var x = 1; x <= this.C; x++) this.g[y][x].go();
	}

	setState(newState: boolean[][]): void
	{
		for (var y = 0; y < this.R; y++)
			for (var x = 0; x < this.C; x++) this.g[y+1][x+1].put(newState[y][x]);
	}

	getState(currentState: boolean[][]): void
	{
		for (var y = 0; y < this.R; y++)
			for (var x = 0; x < this.C; x++) currentState[y][x] = this.g[y+1][x+1].on();
	}

	toggleState(r: number, c: number): void
	{
		r++; c++; // the frame again
		this.g[r][c].put(!this.g[r][c].on());
	}
}
