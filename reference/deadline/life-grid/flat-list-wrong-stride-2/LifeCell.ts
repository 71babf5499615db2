import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private current = false;
	private planned = false;
	private readonly adjacent: Cell[] = [];

	public isAlive(): boolean {
		return this.current;
	}

	public toggle(): void {
		this.current = !this.current;
	}

	public die(): void {
		this.current = false;
	}

	public addNeighbor(neighbor: Cell): void {
		this.adjacent.push(neighbor);
	}

	public plan(): void {
		switch (this.adjacent.filter(a => a.isAlive()).length) {
			case 3: this.planned = true;
			break;
			case 2: this.planned = this.current;
			default: this.planned = false;
		}
	}

	public act(): void {
		this.current = this.planned;
	}
}
