import {Cell} from './Cell';

export class LifeBoard {
	private b: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(x: number | boolean[][], h = 0) {
		const R = typeof x == 'number' ? h : x.length;
		const C = typeof x == 'number' ? x : x[0].length;
		for (let i = 0; i < R*C; i++) {
			const r = Math.floor(i/C), c = i%C;
			if (c == 0) this.b.push([]);
			this.b[r].push(new Cell(typeof x != 'number' && x[r][c]));
		}
		for (let i = 0; i < R*C; i++) {
			const r = Math.floor(i/C), c = i%C;
			for (let d = 0; d < 9; d++) {
				if (d == 4) continue;
				const rr = r + Math.floor(d/3) - 1, cc = c + d%3 - 1;
				if (rr < 0 || cc < 0 || rr == R || cc == C) continue;
				this.b[r][c].link(this.b[rr][cc]);
			}
		}
	}

	nextGeneration(): void {
		for (const row of this.b) {
			for (const x of row) x.calc();
			for (const x of row) x.go();
		}
	}

	setState(s: boolean[][]): void {
		s.forEach((row, r) => row.forEach((v, c) => this.b[r][c].setVal(v)));
	}

	getState(s: boolean[][]): void {
		this.b.forEach((row, r) => row.forEach((x, c) => { s[r][c] = x.val(); }));
	}

	toggleState(r: number, c: number): void {
		const x = this.b[r][c];
		x.setVal(!x.
	}
}
