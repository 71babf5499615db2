export class Cell {
	private alive = false;
	private aliveNext = false;
	private nearby: Cell[] = [];

	addNearby(cell: Cell) {
		this.nearby.push(cell);
	}

	getAlive() {
		return this.alive;
	}

	setAlive(alive: boolean) {
		this.alive = alive;
	}

	rules() {
		let amount = 0;
		this.nearby.forEach(cell => {
			if (cell.getAlive()) amount++;
		});

		if (amount < 2 || amount > 3) this.aliveNext = false;
		else if (amount == 3) this.aliveNext = true;
		else this.aliveNext = this.alive;
	}

	finish() {
		this.alive = this.aliveNext;
	}
}
