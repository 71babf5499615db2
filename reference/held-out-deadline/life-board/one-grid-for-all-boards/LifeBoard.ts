// ==================
// BOARD CLASS
// ==================
import { Cell } from './Cell';

export class LifeBoard {
	// ---- fields ----
	private static grid: Cell[][] = [];

	// ---- constructors ----
	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(arg: number | boolean[][], h = 0) {
		const [nR, nC] = typeof arg === 'number' ? [h, arg] : [arg.length, arg[0].length];
		const g: Cell[][] = [];
		for (let r = 0; r < nR; r++) {
			g.push([]);
			for (let c = 0; c < nC; c++) g[r].push(new Cell());
		}
		for (let r = 0; r < nR; r++) {
			for (let c = 0; c < nC; c++) {
				const list: Cell[] = [];
				for (let i = r - 1; i <= r + 1; i++) {
					for (let j = c - 1; j <= c + 1; j++) {
						if (i in g && j in g[i] && (i !== r || j !== c)) list.push(g[i][j]);
					}
				}
				g[r][c].setAdj(list);
			}
		}
		LifeBoard.grid = g;
		if (typeof arg !== 'number') this.setState(arg);
	}

	// ---- methods ----
	nextGeneration(): void {
		const all = LifeBoard.grid.flat();
		all.forEach(x => x.calcNxt());
		all.forEach(x => x.swap());
	}

	setState(newState: boolean[][]): void {
		LifeBoard.grid.forEach((row, r) => row.forEach((x, c) => x.setCur(newState[r][c])));
	}

	getState(currentState: boolean[][]): void {
		LifeBoard.grid.forEach((row, r) => row.forEach((x, c) => { currentState[r][c] = x.getCur(); }));
	}

	toggleCell(r: number, c: number): void {
		const x = LifeBoard.grid[r][c];
		x.setCur(!x.getCur());
	}
}
