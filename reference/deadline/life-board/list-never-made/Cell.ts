export class Cell {
	private alive: boolean;
	private nextAlive: boolean;
	private nbrs: Cell[];

	constructor() {
		this.alive = false;
		this.nextAlive = false;
	}

	attach(n: Cell): void {
		this.nbrs.push(n);
	}

	get(): boolean {
		return this.alive;
	}

	set(a: boolean): void {
		this.alive = a;
	}

	private liveCount(): number {
		let t = 0;
		this.nbrs.forEach(n => {
			if (n.get()) t++;
		});
		return t;
	}

	stage(): void {
		const t = this.liveCount();
		this.nextAlive = this.alive ? t > 1 && t < 4 : t === 3;
	}

	commit(): void {
		this.alive = this.nextAlive;
	}
}
