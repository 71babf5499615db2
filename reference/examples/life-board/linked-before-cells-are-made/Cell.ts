// Cell class for the Game of Life
export class Cell
{
	private currentState: boolean = false;
	private nextState: boolean = false;
	private myNeighbours: Cell[] = [];

	public getCurrentState(): boolean
	{
		return this.currentState;
	}

	public setCurrentState(newValue: boolean): void
	{
		this.currentState = newValue;
	}

	public addNeighbour(theCell: Cell): void
	{
		this.myNeighbours.push(theCell);
	}

	private countLiving(): number
	{
		let total: number = 0;
		for (let i: number = 0; i < this.myNeighbours.length; i++)
		{
			if (this.myNeighbours[i].getCurrentState() == true)
			{
				total = total + 1;
			}
		}
		return total;
	}

	public calculateNextState(): void
	{
		let living: number = this.countLiving();
		if (this.currentState == true)
		{
			if (living < 2)
			{
				this.nextState = false;
			}
			else if (living > 3)
			{
				this.nextState = false;
			}
			else
			{
				this.nextState = true;
			}
		}
		else
		{
			this.nextState = living == 3;
		}
	}

	public applyNextState(): void
	{
		this.currentState = this.nextState;
	}
}
