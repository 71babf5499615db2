import { Cell } from "./Cell";

export class LifeBoard {

	// instance variables
	private colony: Cell[][];

	// constructors
	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		let numRows = h;
		let numCols = 0;
		if(typeof widthOrState == "number") {
			numCols = widthOrState;
		} else {
			numRows = widthOrState.length;
			numCols = widthOrState[0].length;
		}

		this.colony = new Array<Cell[]>(numRows);
		for(let r = 0; r < numRows; r++) {
			this.colony[r] = new Array<Cell>(numCols);
			for(let c = 0; c < numCols; c++) {
				let flag = true;
				if(typeof widthOrState != "number") {
					flag = widthOrState[r][c];
				}
				this.colony[r][c] = new Cell(flag);
			}
		}

		for(let r = 0; r < numRows; r++) {
			for(let c = 0; c < numCols; c++) {
				for(let i = r - 1; i <= r + 1; i++) {
					for(let j = c - 1; j <= c + 1; j++) {
						if(i >= 0 && i < numRows && j >= 0 && j < numCols && (i != r || j != c)) {
							this.colony[r][c].addNeighbor(this.colony[i][j]);
						}
					}
				}
			}
		}
	}

	// methods
	public nextGeneration(): void {
		for(let r = 0; r < this.colony.length; r++) {
			for(let c = 0; c < this.colony[0].length; c++) {
				this.colony[r][c].calculate();
			}
		}
		for(let r = 0; r < this.colony.length; r++) {
			for(let c = 0; c < this.colony[0].length; c++) {
				this.colony[r][c].refresh();
			}
		}
	}

	public setState(newState: boolean[][]): void {
		for(let r = 0; r < this.colony.length; r++) {
			for(let c = 0; c < this.colony[0].length; c++) {
				if(newState[r][c] != this.colony[r][c].
			}
		}
	}

	public getState(currentState: boolean[][]): void {
		for(let r = 0; r < this.colony.length; r++) {
			for(let c = 0; c < this.colony[0].length; c++) {
				currentState[r][c] = this.colony[r][c].isOccupied();
			}
		}
	}

	public toggleState(r: number, c: number): void {
		this.colony[r][c].toggle();
	}
}
