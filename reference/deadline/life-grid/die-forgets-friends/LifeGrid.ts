import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const AROUND = [{ r: -1, c: 0 }, { r: -1, c: 1 }, { r: 0, c: 1 }, { r: 1, c: 1 }, { r: 1, c: 0 }, { r: 1, c: -1 }, { r: 0, c: -1 }, { r: -1, c: -1 }];

export class LifeGrid implements Grid {
	private town: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let n = 0; n < rows; n++) {
			const street: Cell[] = [];
			do {
				street.push(new LifeCell());
			} while (street.length < cols);
			this.town.push(street);
		}
		this.town.forEach((street, r) => street.forEach((house, c) => {
			AROUND.forEach(step => {
				if (r + step.r in this.town && c + step.c in street) {
					house.addNeighbor(this.town[r + step.r][c + step.c]);
				}
			});
		}));
	}

	cellAt(row: number, col: number): Cell {
		return this.town[row][col];
	}

	plan(): void {
		for (const house of this.town.flat()) {
			// faster, dead ones cant think
			if (!house.isAlive()) continue;
			house.plan();
		}
	}

	act(): void {
		for (const house of this.town.flat()) {
			house.act();
		}
	}
}
