import { Cell } from './Cell';

export class LifeBoard {
	private table: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		if (typeof widthOrState == 'number') {
			this.createTable(widthOrState, h);
			return;
		}
		this.createTable(widthOrState[0].length, widthOrState.length);
		this.setState(widthOrState);
	}

	private createTable(w: number, h: number) {
		for (let y = 0; y < h; y++) {
			this.table.push([]);
			for (let x = 0; x < w; x++) {
				this.table[y].push(new Cell());
				this.hookUp(y, x);
			}
		}
	}

	private hookUp(y: number, x: number) {
		for (let dy = -1; dy < 2; dy++) {
			for (let dx = -1; dx < 2; dx++) {
				if (dy == 0 && dx == 0) continue;
				// the ?. fixed the undefined error
				const other = this.table[y + dy]?.[x + dx];
				if (other) this.table[y][x].addNearby(other);
			}
		}
	}

	nextGeneration() {
		for (const row of this.table) row.forEach(cell => cell.rules());
		for (const row of this.table) row.forEach(cell => cell.finish());
	}

	setState(newState: boolean[][]) {
		for (let y = 0; y < this.table.length; y++) {
			for (let x = 0; x < this.table[0].length; x++) {
				this.table[y][x].setAlive(newState[y][x]);
			}
		}
	}

	getState(currentState: boolean[][]) {
		const output: boolean[][] = [];
		for (let y = 0; y < this.table.length; y++) {
			output[y] = this.table[y].map(cell => cell.getAlive());
		}
		return output;
	}

	toggleState(r: number, c: number) {
		this.table[r][c].setAlive(!this.table[r][c].getAlive());
	}
}
