export class Cell
{
	private m_state: boolean = false;
	private m_next: boolean = false;
	private m_near: Cell[] = [];

	GetState(): boolean
	{
		return this.m_state;
	}

	SetState(s: boolean): void
	{
		this.m_state = s;
	}

	Attach(c: Cell): void
	{
		this.m_near.push(c);
	}

	Compute(): void
	{
		let n = 0;
		for (const c of this.m_near)
		{
			n += c.m_state ? 1 : 0;
		}
		this.m_next = (n == 3) || (n == 2 && this.m_state);
	}

	Update(): void
	{
		this.m_state = this.m_next;
	}
}
