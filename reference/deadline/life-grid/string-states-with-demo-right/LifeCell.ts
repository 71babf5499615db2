import { Cell } from "./Cell";

export class LifeCell implements Cell
{
	private status: string;
	private futureStatus: string;
	private friends: Cell[];

	constructor()
	{
		this.status = "dead";
		this.futureStatus = "dead";
		this.friends = new Array();
	}
	public isAlive(): boolean
	{
		return this.status == "alive" ? true : false;
	}
	public toggle(): void
	{
		this.status = this.isAlive() ? "dead" : "alive";
	}
	public die(): void
	{
		this.status = "dead";;
	}
	public addNeighbor(neighbor: Cell): void
	{
		this.friends.unshift(neighbor);
	}
	public plan(): void
	{
		let total = 0;
		for (let f in this.friends) { if (this.friends[f].isAlive()) { total += 1; } }
		switch (total)
		{
			case 2: this.futureStatus = this.status; break;
			case 3: this.futureStatus = "alive"; break;
			default: this.futureStatus = "dead";
		}
	}
	public act(): void
	{
		this.status = this.futureStatus;
	}
}
