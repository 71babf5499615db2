import { Cell } from './Cell';

export class LifeBoard
{
	private m_cells: Array<Array<Cell>> = [];
	private m_w: number;
	private m_h: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(first: number | boolean[][], h = 0)
	{
		this.m_w = (typeof first === "number") ? first : first[0].length;
		this.m_h = (typeof first === "number") ? h : first.length;
		for (let y = 0; y < this.m_h; ++y)
		{
			this.m_cells.push([]);
			for (let x = 0; x < this.m_w; ++x)
				this.m_cells[y].push(new Cell());
		}
		for (let y = 0; y < this.m_h; ++y)
			for (let x = 0; x < this.m_w; ++x)
				this.Link(y, x);
		if (typeof first !== "number")
			this.setState(first);
	}

	private Link(y: number, x: number): void
	{
		for (let k = 0; k < 9; ++k)
		{
			const ny = y + Math.floor(k / 3) - 1;
			const nx = x + (k % 3) - 1;
			if (k != 4 && ny >= 0 && nx >= 0 && ny < this.m_h && nx < this.m_w)
				this.m_cells[y][x].AddNeighbor(this.m_cells[ny][nx]);
		}
	}

	public nextGeneration(): void
	{
		for (const cell of this.m_cells.flat())
			cell.Plan();
		for (const cell of this.m_cells.flat())
			cell.Apply();
	}

	public setState(newState: boolean[][]): void
	{
		for (let y = 0; y < this.m_h; ++y)
			for (let x = 0; x < this.m_w; ++x)
				this.m_cells[y][x].SetAlive(newState[y][x]);
	}

	public getState(currentState: boolean[][]): void
	{
		for (let y = 0; y < this.m_h; ++y)
			for (let x = 0; x < this.m_w; ++x)
				currentState[y][x] = this.m_cells[y][x].IsAlive();
	}

	public toggleCell(r: number, c: number): void
	{
		this.m_cells[r][c].SetAlive(!this.m_cells[r][c].IsAlive());
	}
}
