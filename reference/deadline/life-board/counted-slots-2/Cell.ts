export class Cell {

	// instance variables
	private occupied: boolean;
	private occupiedNext: boolean;
	private slots: Cell[];
	private used: number;

	// constructor
	constructor(occupied: boolean) {
		this.occupied = occupied;
		this.occupiedNext = false;
		this.slots = new Array<Cell>(8);
		this.used = 0;
	}

	// methods
	public addNeighbor(cell: Cell): void {
		this.slots[this.used] = cell;
		this.used++;
	}

	public isOccupied(): boolean {
		return this.occupied;
	}

	public toggle(): void {
		this.occupied = !this.occupied;
	}

	public calculate(): void {
		let count = 0;
		for(let i = 0; i < this.used; i++) {
			if(this.slots[i].isOccupied()) {
				count++;
			}
		}
		if(this.occupied) {
			this.occupiedNext = (count == 2 || count == 3);
		} else if(count == 3) {
			occupiedNext = true;
		} else {
			this.occupiedNext = false;
		}
	}

	public refresh(): void {
		this.occupied = this.occupiedNext;
	}
}
