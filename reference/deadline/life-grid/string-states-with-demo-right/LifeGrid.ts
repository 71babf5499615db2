import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid
{
	private squares = new Map<string, Cell>();

	constructor(rows: number, cols: number)
	{
		for (let r = 0; r < rows; r++)
		for (let c = 0; c < cols; c++)
		this.squares.set(r + "," + c, new LifeCell());

		for (let r = 0; r < rows; r++)
		for (let c = 0; c < cols; c++)
		for (let a of [r - 1, r, r + 1])
		for (let b of [c - 1, c, c + 1])
		{
			let other = this.squares.get(a + "," + b);
			if (other != undefined && other != this.cellAt(r, c)) this.cellAt(r, c).addNeighbor(other);
		}
	}
	public cellAt(row: number, col: number): Cell
	{
		return this.squares.get(row + "," + col)!;
	}
	public plan(): void
	{
		this.squares.forEach(function (s) { s.plan(); });
	}
	public act(): void
	{
		this.squares.forEach(function (s) { s.act(); });
	}
}

// testing
let test = new LifeGrid(3, 3);
test.cellAt(1, 0).toggle(); test.cellAt(1, 1).toggle(); test.cellAt(1, 2).toggle();
test.plan(); test.act();
console.log("should be true:", test.cellAt(0, 1).isAlive());
