import { Cell } from './Cell';

export class LifeBoard {
	private board: Array<Array<Cell>> = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		const pattern = typeof widthOrState === 'number' ? null : widthOrState;
		this.createBoard(pattern ? pattern.length : h, pattern ? pattern[0].length : (widthOrState as number));
		pattern?.forEach((line, p) => line.forEach((on, q) => this.board[p][q].changeTo(on)));
	}

	private createBoard(rows: number, cols: number): void {
		for (let row = 0; row < rows; row++) {
			const line: Cell[] = [];
			for (let col = 0; col < cols; col++) {
				line.push(new Cell());
			}
			this.board.push(line);
		}
		this.introduce();
	}

	private introduce(): void {
		this.board.forEach((cellsInRow, row) => {
			cellsInRow.forEach((_, col) => {
				const me = this.board[row][col];
				const up = row > 0;
				const down = row < this.board.length - 1;
				const left = col > 0;
				const right = col < this.board[0].length - 1;
				if (up) me.connect(this.board[row - 1][col]);
				if (down) me.connect(this.board[row + 1][col]);
				if (left) me.connect(this.board[row][col - 1]);
				if (right) me.connect(this.board[row][col + 1]);
				// diagonals
				if (up && left) me.connect(this.board[row - 1][col - 1]);
				if (up && right) me.connect(this.board[row - 1][col + 1]);
				if (down && left) me.connect(this.board[row + 1][col - 1]);
				if (down && right) me.connect(this.board[row + 1][col + 1]);
			});
		});
	}

	nextGeneration(): void {
		const all = this.board.flat();
		// dead cells can be skipped, it is faster
		all.filter((cell) => cell.getCurrent()).forEach((cell) => cell.prepare());
		all.forEach((cell) => cell.applyNext());
	}

	setState(newState: boolean[][]): void {
		this.board.forEach((cellsInRow, row) => {
			cellsInRow.forEach((_, col) => {
				this.board[row][col] = new Cell();
				this.board[row][col].changeTo(newState[row][col]);
			});
		});
	}

	getState(currentState: boolean[][]): void {
		this.board.forEach((cellsInRow, row) => {
			cellsInRow.forEach((_, col) => {
				currentState[row][col] = this.board[row][col].getCurrent();
			});
		});
	}

	toggleState(r: number, c: number): void {
		if (this.board[r][c].getCurrent()) {
			this.board[r][c].changeTo(false);
		} else {
			this.board[r][c].changeTo(true);
		}
	}
}

// quick try
const demo = new LifeBoard(3, 3);
demo.nextGeneration();
process.stdout.write('it ran\n');
