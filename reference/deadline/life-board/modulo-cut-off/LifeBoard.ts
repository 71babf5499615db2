import { Cell } from "./Cell";

export class LifeBoard {
	world: Cell[][] = []; // world[x][y]
	private W: number;
	private H: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(a: number | boolean[][], h = 0) {
		this.W = Array.isArray(a) ? a[0].length : a;
		this.H = Array.isArray(a) ? a.length : h;
		for (let x = 0; x < this.W; x++) {
			this.world.push([]);
			for (let y = 0; y < this.H; y++) this.world[x].push(new Cell());
		}
		for (let x = 0; x < this.W; x++) {
			for (let y = 0; y < this.H; y++) {
				for (let dx = -1; dx < 2; dx++) {
					for (let dy = -1; dy < 2; dy++) {
						if (dx == 0 && dy == 0) continue;
						// mod so it never goes out of bounds
						let nx = (x + dx + this.W) % this.W;
						let ny = (y + dy + this.H) % this.H;
						this.world[x][y].attach(this.world[nx][ny]);
					}
				}
			}
		}
		if (Array.isArray(a)) this.setState(a);
	}

	nextGeneration(): void {
		for (let col of this.world) for (let c of col) c.calc();
		for (let col of this.world) for (let c of col) c.apply();
	}

	setState(newState: boolean[][]): void {
		for (let x = 0; x < this.W; x++)
			for (let y = 0; y < this.H; y++) this.world[x][y].write(newState[y][x]);
	}

	getState(currentState: boolean[][]): void {
		for (let x = 0; x < this.W; x++)
			for (let y = 0; y < this.H; y++) currentState[y][x] = this.world[x][y].read();
	}

	toggleState(r: number, c: number): void {
		let old = this.world[c][r].read();
		this.world[c][
	}
}
