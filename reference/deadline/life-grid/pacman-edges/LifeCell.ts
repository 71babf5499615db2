import type { Cell } from './Cell'

type Status = 'alive' | 'dead'

export class LifeCell implements Cell {
	#status: Status = 'dead'
	#upcoming: Status = 'dead'
	#around: Cell[] = []

	isAlive(): boolean {
		return this.#status === 'alive'
	}

	toggle(): void {
		this.#status = this.isAlive() ? 'dead' : 'alive'
	}

	die(): void {
		this.#status = 'dead'
	}

	addNeighbor(neighbor: Cell): void {
		this.#around.push(neighbor)
	}

	plan(): void {
		const n = this.#around.reduce((sum, c) => sum + (c.isAlive() ? 1 : 0), 0)
		if (this.isAlive()) {
			this.#upcoming = [2, 3].includes(n) ? 'alive' : 'dead'
		} else {
			// needs three parents
			this.#upcoming = n >= 3 ? 'alive' : 'dead'
		}
	}

	act(): void {
		this.#status = this.#upcoming
	}
}
