// Game of Life - one cell
export class Cell {
	private willLive = false;
	private nbrs: Array<Cell> = [];

	constructor(private isLive: boolean) {}

	// makes the cell alive or dead
	public setCurrent(value: boolean): void {
		this.isLive = value;
	}

	// remembers one neighbour
	public link(other: Cell): void {
		this.nbrs.push(other);
	}

	// says whether the cell is alive
	public lives(): boolean {
		return this.isLive;
	}

	// works out the next state
	public prepare(): void {
		const n = this.howMany();
		const stays = n === 2 || n === 3 && this.isLive;
		const born = !this.isLive && n === 3;
		this.willLive = stays || born;
	}

	// moves to the next state
	public update(): void {
		this.isLive = this.willLive;
	}

	private howMany(): number {
		let n = 0;
		this.nbrs.forEach((nb) => {
			if (nb.lives()) n += 1;
		});
		return n;
	}

	public toString(): string {
		return this.isLive ? "#" : ".";
	}
}
