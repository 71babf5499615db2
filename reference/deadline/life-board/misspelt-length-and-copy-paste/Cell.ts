export class Cell {
	private aliveNow: boolean;
	private aliveLater: boolean;
	private neighbours: Cell[];

	constructor(start: boolean) {
		this.aliveNow = start;
		this.aliveLater = start;
		this.neighbours = [];
	}

	check(): boolean { return this.aliveNow; }
	make(x: boolean) { this.aliveNow = x; }
	giveNeighbour(x: Cell) { this.neighbours.push(x); }

	stepOne() {
		let amount = 0;
		for (let i = 0; i < this.neighbours.lenght; i++) {
			if (this.neighbours[i].check()) amount += 1;
		}
		this.aliveLater = false;
		if (amount == 3) this.aliveLater = true;
		if (amount == 2 && this.aliveNow) this.aliveLater = true;
	}

	stepTwo() { this.aliveNow = this.aliveLater; }
}
