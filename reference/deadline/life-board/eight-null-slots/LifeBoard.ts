import { Cell } from './Cell';

export class LifeBoard {
	private table: Cell[][] = [];
	readonly w: number;
	readonly h: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		if (typeof widthOrState === 'number') {
			this.w = widthOrState;
			this.h = h;
			this.fillTable();
		} else {
			this.w = widthOrState[0].length;
			this.h = widthOrState.length;
			this.fillTable();
		}
	}

	private at(r: number, c: number): Cell | null {
		if (r < 0 || c < 0 || r >= this.h || c >= this.w) return null;
		return this.table[r][c];
	}

	private fillTable(): void {
		for (let r = 0; r < this.h; r++) {
			this.table[r] = new Array<Cell>(this.w);
			for (let c = 0; c < this.w; c++) this.table[r][c] = new Cell();
		}
		for (let r = 0; r < this.h; r++) {
			for (let c = 0; c < this.w; c++) {
				const me = this.table[r][c];
				me.setSlot(0, this.at(r - 1, c - 1));
				me.setSlot(1, this.at(r - 1, c));
				me.setSlot(2, this.at(r - 1, c + 1));
				me.setSlot(3, this.at(r, c - 1));
				me.setSlot(4, this.at(r, c + 1));
				me.setSlot(5, this.at(r + 1, c - 1));
				me.setSlot(6, this.at(r + 1, c));
				me.setSlot(7, this.at(r + 1, c + 1));
			}
		}
	}

	nextGeneration(): void {
		for (const row of this.table) for (const cell of row) cell.look();
		for (const row of this.table) for (const cell of row) cell.change();
	}

	setState(newState: boolean[][]): void {
		for (let r = 0; r < this.h; r++)
			for (let c = 0; c < this.w; c++)
				this.table[r][c].assign(newState[r][c]);
	}

	getState(currentState: boolean[][]): void {
		for (let r = 0; r < this.h; r++)
			for (let c = 0; c < this.w; c++)
				currentState[r][c] = this.table[r][c].value();
	}

	toggleState(r: number, c: number): void {
		const me = this.table[r][c];
		if (me.value() ===
	}
}
