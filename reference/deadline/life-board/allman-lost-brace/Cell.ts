export class Cell
{
	private m_alive: boolean = false;
	private m_next: boolean = false;
	private m_list: Cell[] = [];

	Get(): boolean
	{
		return this.m_alive;
	}

	Set(b: boolean): void
	{
		this.m_alive = b;
	}

	Add(c: Cell): void
	{
		this.m_list.push(c);
	}

	Think(): void
	{
		let n = 0;
		for (const c of this.m_list)
		{
			if (c.Get())
				n++;
		}
		if (this.m_alive)
		{
			this.m_next = n >= 2 && n < 3;
		}
		else
		{
			this.m_next = n == 3;
		}
	}

	Move(): void
	{
		this.m_alive = this.m_next;
	}
}
