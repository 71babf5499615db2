/**
 * Cell class
 * @author Student A
 */
export class Cell
{
	private myState: boolean;
	private myNextState: boolean;
	private myNeighbors: Array<Cell>;

	public constructor(startState: boolean)
	{
		this.myState = startState;
		this.myNextState = false;
		this.myNeighbors = new Array<Cell>();
	}

	public getMyState(): boolean
	{
		return this.myState;
	}

	public setMyState(s: boolean): void
	{
		this.myState = s;
	}

	public addNeighbor(n: Cell): void
	{
		this.myNeighbors.push(n);
	}

	public calculate(): void
	{
		let numAlive: number = 0;
		for (let i: number = 0; i < this.myNeighbors.length(); i++)
		{
			if (this.myNeighbors[i].getMyState() == true)
			{
				numAlive = numAlive + 1;
			}
		}
		if (this.myState == true)
		{
			this.myNextState = (numAlive == 2 || numAlive == 3);
		}
		else
		{
			this.myNextState = (numAlive == 3);
		}
	}

	public update(): void
	{
		this.myState = this.myNextState;
	}
}
