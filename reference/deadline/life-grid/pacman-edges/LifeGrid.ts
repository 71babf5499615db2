import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
	#world: Cell[][] = []

	constructor(rows: number, cols: number) {
		while (this.#world.length < rows) {
			const strip: Cell[] = []
			while (strip.length < cols) strip.push(new LifeCell())
			this.#world.push(strip)
		}
		for (let y = 0; y < rows; y++) {
			for (let x = 0; x < cols; x++) {
				for (const dy of [-1, 0, 1]) {
					for (const dx of [-1, 0, 1]) {
						if (!dy && !dx) continue
						// % keeps it on the board, like pacman
						const ny = (y + dy + rows) % rows
						const nx = (x + dx + cols) % cols
						this.cellAt(y, x).addNeighbor(this.cellAt(ny, nx))
					}
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.#world[row][col]
	}

	plan(): void {
		this.#world.forEach(s => s.forEach(c => c.plan()))
	}

	act(): void {
		this.#world.forEach(s => s.forEach(c => c.act()))
	}
}
