import { Cell } from './Cell';

export class LifeBoard {
	private world: Cell[][] = []; // world[x][y]
	private w: number;
	private h: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(first: number | boolean[][], h = 0) {
		this.w = typeof first === 'number' ? first : first[0].length;
		this.h = typeof first === 'number' ? h : first.length;
		for (let x = 0; x < this.w; x++) {
			this.world[x] = [];
			for (let y = 0; y < this.h; y++) this.world[x][y] = new Cell();
		}
		for (let x = 0; x < this.w; x++)
			for (let y = 0; y < this.h; y++) this.hookUp(x, y);
		if (typeof first !== 'number') this.setState(first);
	}

	private inside(x: number, y: number): boolean {
		return x >= 0 && y >= 0 && x < this.w && y < this.h;
	}

	private hookUp(x: number, y: number): void {
		for (const dx of [-1, 0, 1])
			for (const dy of [-1, 0, 1])
				if ((dx !== 0 || dy !== 0) && this.inside(x + dx, y + dy))
					this.world[x][y].connect(this.world[x + dx][y + dy]);
	}

	nextGeneration(): void {
		for (const column of this.world) for (const cell of column) cell.compute();
		for (const column of this.world) for (const cell of column) cell.apply();
	}

	setState(newState: boolean[][]): void {
		for (let x = 0; x < this.w; x++)
			for (let y = 0; y < this.h; y++) this.world[x][y].setOn(newState[y][x]);
	}

	getState(currentState: boolean[][]): void {
		for (let x = 0; x < this.w; x++)
			for (let y = 0; y < this.h; y++) currentState[y][x] = this.world[x][y].isOn();
	}

	toggleState(r: number, c: number): void {
		const cell = this.world[r][c];
		cell.setOn(!cell.isOn());
	}
}
