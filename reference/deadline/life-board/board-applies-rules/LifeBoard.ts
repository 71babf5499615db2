import { Cell } from './Cell';

export class LifeBoard {
	private b: Cell[][] = [];
	private W = 0;
	private H = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		if (typeof widthOrState === 'number') {
			this.init(widthOrState, h);
			return;
		}
		this.init(widthOrState[0].length, widthOrState.length);
		this.setState(widthOrState);
	}

	private init(w: number, h: number): void {
		this.W = w;
		this.H = h;
		for (let r = 0; r < h; r++) {
			this.b.push(new Array<Cell>());
			for (let c = 0; c < w; c++) this.b[r].push(new Cell());
		}
		for (let r = 0; r < h; r++)
			for (let c = 0; c < w; c++)
				for (let p = Math.max(r - 1, 0); p <= Math.min(r + 1, h - 1); p++)
					for (let q = Math.max(c - 1, 0); q <= Math.min(c + 1, w - 1); q++)
						if (p != r || q != c) this.b[r][c].addNbr(this.b[p][q]);
	}

	nextGeneration(): void {
		for (let r = 0; r < this.H; r++) {
			for (let c = 0; c < this.W; c++) {
				const cell = this.b[r][c];
				let live = 0;
				for (const n of cell.getNbrs()) {
					if (n.getCur()) live++;
				}
				if (cell.getCur()) {
					cell.setNxt(!(live < 2 || live > 4));
				} else {
					cell.setNxt(live == 3);
				}
			}
		}
		for (let r = 0; r < this.H; r++)
			for (let c = 0; c < this.W; c++)
				this.b[r][c].setCur(this.b[r][c].getNxt());
	}

	setState(newState: boolean[][]): void {
		for (let r = 0; r < this.H; r++)
			for (let c = 0; c < this.W; c++)
				this.b[r][c].setCur(newState[r][c]);
	}

	getState(currentState: boolean[][]): void {
		for (let r = 0; r < this.H; r++)
			for (let c = 0; c < this.W; c++)
				currentState[r][c] = this.b[r][c].getCur();
	}

	toggleState(r: number, c: number): void {
		this.b[r][c].setCur(!this.b[r][c].getCur());
	}
}
