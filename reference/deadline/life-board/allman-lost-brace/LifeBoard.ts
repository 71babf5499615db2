import { Cell } from './Cell';

export class LifeBoard
{
	private m_cells: Cell[][] = [];
	private m_w = 0;
	private m_h = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(a: number | boolean[][], h = 0)
	{
		if (typeof a === 'number')
		{
			this.Build(a, h);
		}
		else
		{
			this.Build(a[0].length, a.length);
			this.setState(a);
		}
	}

	private Build(w: number, h: number): void
	{
		this.m_w = w;
		this.m_h = h;
		for (let y = 0; y < h; y++)
		{
			this.m_cells.push([]);
			for (let x = 0; x < w; x++)
				this.m_cells[y].push(new Cell());
		}
		for (let y = 0; y < h; y++)
			for (let x = 0; x < w; x++)
				for (let v = Math.max(0, y - 1); v <= Math.min(h - 1, y + 1); v++)
					for (let u = Math.max(0, x - 1); u <= Math.min(w - 1, x + 1); u++)
						if (v != y || u != x)
							this.m_cells[y][x].Add(this.m_cells[v][u]);
	}

	nextGeneration(): void
	{
		const all = this.m_cells.flat();
		for (const c of all)
			c.Think();
		for (const c of all)
			c.Move();
	}

	setState(newState: boolean[][]): void
	{
		for (let y = 0; y < this.m_h; y++)
		{
			for (let x = 0; x < this.m_w; x++)
			{
				this.m_cells[y][x].Set(newState[y][x]);
		}
	}

	getState(currentState: boolean[][]): void
	{
		for (let y = 0; y < this.m_h; y++)
		{
			for (let x = 0; x < this.m_w; x++)
			{
				currentState[y][x] = this.m_cells[y][x].Get();
			}
		}
	}

	toggleState(r: number, c: number): void
	{
		this.m_cells[r][c].Set(!this.m_cells[r][c].Get());
	}
}
