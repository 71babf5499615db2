export class Cell
{
	private m_alive: boolean = false;
	private m_next: boolean = false;
	private m_neighbors: Array<Cell> = new Array<Cell>();

	public IsAlive(): boolean
	{
		return this.m_alive;
	}

	public SetAlive(alive: boolean): void
	{
		this.m_alive = alive;
	}

	public AddNeighbor(cell: Cell): void
	{
		this.m_neighbors.push(cell);
	}

	private Count(): number
	{
		let count: number = 0;
		for (const n of this.m_neighbors)
		{
			if (!n.IsAlive())
			{
				return count;
			}
			count++;
		}
		return count;
	}

	public Plan(): void
	{
		const count: number = this.Count();
		this.m_next = (count == 3) || (this.m_alive && count == 2);
	}

	public Apply(): void
	{
		this.m_alive = this.m_next;
	}
}
