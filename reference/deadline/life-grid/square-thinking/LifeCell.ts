import type { Cell } from './Cell';

// One square on the board
export class LifeCell implements Cell {
	private friends: Array<Cell> = [];
	private alive: boolean = false;
	private nextAlive: boolean = false;

	isAlive(): boolean {
		return this.alive;
	}

	toggle(): void {
		this.alive = !this.alive;
	}

	die(): void {
		this.alive = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.friends.push(neighbor);
	}

	plan(): void {
		let tally = 0;
		for (let i = 0; i < this.friends.length; i++) {
			tally += this.friends[i].isAlive() ? 1 : 0;
		}
		this.nextAlive = tally === 3 || (this.alive && tally === 2);
	}

	act(): void {
		this.alive = this.nextAlive;
	}
}
