import { Cell } from "./Cell";

export class LifeBoard {
	private field: Cell[][] = [];

	constructor(w: number | boolean[][], h = 0) {
		if (typeof w == "number") {
			this.setup(w, h);
		} else {
			this.setup(w[0].length, w.length);
		}
	}

	private setup(w: number, h: number) {
		while (this.field.length < h) {
			const line: Cell[] = [];
			while (line.length < w) line.push(new Cell());
			this.field.push(line);
		}
		for (let y = 0; y < h; y++)
			for (let x = 0; x < w; x++)
				for (const yy of [y - 1, y, y + 1])
					for (const xx of [x - 1, x, x + 1])
						if (yy in this.field && xx in this.field[yy] && (yy != y || xx != x))
							this.field[y][x].join(this.field[yy][xx]);
	}

	nextGeneration(): void {
		this.field.flat().forEach(c => c.before());
		this.field.flat().forEach(c => c.after());
	}

	setState(newState: boolean[][]): void {
		for (let y = 0; y <= newState.length - 1; y++)
			for (let x = 0; x < newState[y].length - 1; x++)
				this.field[y][x].place(newState[y][x]);
	}

	getState(currentState: boolean[][]): void {
		for (let y = 0; y <= currentState.length - 1; y++)
			for (let x = 0; x <= currentState[y].length - 1; x++)
				currentState[y][x] = this.field[y][x].occupied();
	}

	toggleState(r: number, c: number): void {
		this.field[r][c].place(!this.field[r][c].occupied());
	}
}
