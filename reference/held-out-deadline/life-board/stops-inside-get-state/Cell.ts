export class Cell {
	private is_alive = false;
	private next_alive = false;
	private near_cells: Cell[] = [];

	get_alive(): boolean {
		return this.is_alive;
	}
	set_alive(val: boolean): void {
		this.is_alive = val;
	}
	add_near(cell: Cell): void {
		this.near_cells.push(cell);
	}
	num_alive(): number {
		return this.near_cells.filter((x) => x.is_alive).length;
	}
	calc_next(): void {
		const num = this.num_alive();
		if (this.is_alive && (num < 2 || num > 3)) {
			this.next_alive = false;
		} else if (!this.is_alive && num >= 3) {
			this.next_alive = true;
		} else {
			this.next_alive = this.is_alive;
		}
	}
	do_next(): void {
		this.is_alive = this.next_alive;
	}
}
