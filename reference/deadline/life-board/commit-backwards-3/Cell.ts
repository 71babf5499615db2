export class Cell {
	private state: boolean;
	private nextState: boolean;
	private neighbors: Cell[];

	constructor(state: boolean) {
		this.state = state;
		this.nextState = state;
		this.neighbors = [];
	}
	getState() {
		return this.state;
	}
	setState(state: boolean) {
		this.state = state;
	}
	addNeighbor(n: Cell | undefined) {
		if (n != undefined && n != this) this.neighbors.push(n);
	}
	findNextState() {
		var alive = 0;
		for (var i in this.neighbors) {
			if (this.neighbors[i].state) alive++;
		}
		this.nextState = (this.state && alive == 2) || alive == 3;
	}
	updateState() {
		this.nextState = this.state;
	}
}
