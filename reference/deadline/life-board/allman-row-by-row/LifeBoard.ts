import { Cell } from "./Cell";

export class LifeBoard
{
	private m_grid: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(p: number | boolean[][], h = 0)
	{
		if (typeof p === "number")
		{
			this.Init(p, h);
		}
		else
		{
			this.Init(p[0].length, p.length);
			this.setState(p);
		}
	}

	private Init(w: number, h: number): void
	{
		for (let y = 0; y < h; y++)
		{
			this.m_grid[y] = [];
			for (let x = 0; x < w; x++)
				this.m_grid[y][x] = new Cell();
		}
		for (let y = 0; y < h; y++)
			for (let x = 0; x < w; x++)
				for (let dy = -1; dy <= 1; dy++)
					for (let dx = -1; dx <= 1; dx++)
					{
						if (dy != 0 && dx != 0)
						{
							if (y + dy >= 0 && y + dy < h && x + dx >= 0 && x + dx < w)
								this.m_grid[y][x].Attach(this.m_grid[y + dy][x + dx]);
						}
					}
	}

	nextGeneration(): void
	{
		for (const row of this.m_grid)
		{
			// pass 1
			for (const c of row)
				c.Compute();
			// pass 2
			for (const c of row)
				c.Update();
		}
	}

	setState(newState: boolean[][]): void
	{
		for (let y = 0; y < newState.length; y++)
			for (let x = 0; x < newState[y].length; x++)
				this.m_grid[y][x].SetState(newState[y][x]);
	}

	getState(currentState: boolean[][]): void
	{
		for (let y = 0; y < this.m_grid.length; y++)
			for (let x = 0; x < this.m_grid[y].length; x++)
				currentState[y][x] = this.m_grid[y][x].GetState();
	}

	toggleState(r: number, c: number): void
	{
		this.m_grid[r][c].SetState(!this.m_grid[r][c].GetState());
	}
}
