import { Cell } from './Cell';

export class LifeBoard {
	private arr: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(first: number | boolean[][], h = 0) {
		if (typeof first == 'number') {
			// empty version
			for (let i = 0; i < h; i++) {
				this.arr.push([]);
				for (let j = 0; j < first; j++) this.arr[i].push(new Cell(false));
			}
			for (let i = 0; i < h; i++)
				for (let j = 0; j < first; j++)
					for (let k = i - 1; k < i + 2; k++)
						for (let l = j - 1; l < j + 2; l++)
							if (this.arr[k] && this.arr[k][l] && (k != i || l != j))
								this.arr[i][j].giveNeighbour(this.arr[k][l]);
		} else {
			// array version (same as above)
			for (let i = 0; i < first.length; i++) {
				this.arr.push([]);
				for (let j = 0; j < first[0].length; j++) this.arr[i].push(new Cell(first[i][j]));
			}
			for (let i = 0; i < first.length; i++)
				for (let j = 0; j < first[0].length; j++)
					for (let k = i - 1; k < i + 2; k++)
						for (let l = j - 1; l < j + 2; l++)
							if (this.arr[k] && this.arr[k][l] && (k != i || l != j))
								this.arr[i][j].giveNeighbour(this.arr[k][l]);
		}
	}

	nextGeneration(): void {
		this.arr.forEach(function (a) { a.forEach(function (b) { b.stepOne(); }); });
		this.arr.forEach(function (a) { a.forEach(function (b) { b.stepTwo(); }); });
	}

	setState(newState: boolean[][]): void {
		for (let i = 0; i < this.arr.length; i++)
			for (let j = 0; j < this.arr[0].length; j++)
				this.arr[i][j].make(newState[i][j]);
	}

	getState(currentState: boolean[][]): void {
		for (let i = 0; i < this.arr.length; i++)
			for (let j = 0; j < this.arr[0].length; j++)
				currentState[i][j] = this.arr[i][j].check();
	}

	toggleState(r: number, c: number): void {
		this.arr[r][c].make(!this.arr[r][c].check());
	}
}
