export class Cell
{
	private alive: boolean = false;
	private future: boolean = false;
	private neighbors: Cell[] = [];

	public getAlive(): boolean { return this.alive; }
	public setAlive(a: boolean): void { this.alive = a; }
	public addNeighbor(c: Cell): void { this.neighbors[this.neighbors.length] = c; }

	public setFuture(): void
	{
		var num = 0;
		for (var i = 0; i < this.neighbors.length; i++)
		{
			if (this.neighbors[i].getAlive() === true) num++;
		}
		this.future = (num === 3) || (num === 2 && this.alive);
	}

	public useFuture(): void { this.alive = this.future; }
}
