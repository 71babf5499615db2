export class Cell
{
	private _alive: boolean = false;
	private _aliveNext: boolean = false;
	private _neighbors: Cell[] = new Array(8);
	private _used: number = 0;

	get alive(): boolean
	{
		return this.alive;
	}

	set alive(value: boolean)
	{
		this._alive = value;
	}

	addNeighbor(n: Cell): void
	{
		this._neighbors[this._used] = n;
		this._used++;
	}

	calculate(): void
	{
		var sum = 0;
		var k = 0;
		while (k < this._used)
		{
			if (this._neighbors[k].alive)
			{
				sum++;
			}
			k++;
		}
		this._aliveNext = false;
		if (sum == 3)
		{
			this._aliveNext = true;
		}
		if (sum == 2 && this.alive)
		{
			this._aliveNext = true;
		}
	}

	tick(): void
	{
		this.alive = this._aliveNext;
	}
}
