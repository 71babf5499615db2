// a cell
export class Cell
{
	private now = false;
	private later = false;
	private around: Cell[] = [];

	public giveNeighbours(list: Cell[]): void
	{
		this.around = list;
	}

	public on(): boolean { return this.now; }

	public put(v: boolean): void { this.now = v; }

	public think(): void
	{
		var n = 0;
		var k = 0;
		while (k < this.around.length)
		{
			n += this.around[k].on() ? 1 : 0;
			k++;
		}
		switch (n)
		{
			case 2: this.later = this.now; break; // stays however it is
			case 3: this.later = true; break;
			default: this.later = false;
		}
	}

	public go(): void { this.now = this.later; }
}
