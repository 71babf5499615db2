import {Cell} from "./Cell";
import {Grid} from "./Grid";
import {LifeCell} from "./LifeCell";

export class LifeGrid implements Grid {
	private stuff: LifeCell[][] = [];
	private gen = 0;

	constructor(a: number, b: number) {
		console.log("making grid " + a + "x" + b);
		for (var i = 0; i < a; i++) {
			this.stuff.push([]);
			for (var j = 0; j < b; j++) this.stuff[i].push(new LifeCell());
		}
		var s = this.stuff;
		for (var i = 0; i < a; i++) {
			for (var j = 0; j < b; j++) {
				if (i > 0 && j > 0) s[i][j].addNeighbor(s[i-1][j-1]);
				if (i > 0) s[i][j].addNeighbor(s[i-1][j]);
				if (i > 0 && j < b-1) s[i][j].addNeighbor(s[i-1][j+1]);
				if (j > 0) s[i][j].addNeighbor(s[i][j-1]);
				if (j < b-1) s[i][j].addNeighbor(s[i][j+1]);
				if (i < a-1 && j > 0) s[i][j].addNeighbor(s[i+1][j-1]);
				if (i < a-1) s[i][j].addNeighbor(s[i+1][j]);
				if (i < a-1 && j < b-1) s[i][j].addNeighbor(s[i+1][j+1]);
			}
		}
	}
	cellAt(row: number, col: number): Cell {
		return this.stuff[row][col];
	}
	plan(): void {
		for (var x of this.stuff) for (var y of x) y.plan();
	}
	act(): void {
		for (var x of this.stuff) for (var y of x) y.act();
		this.gen++;
		console.log("gen " + this.gen + "\n" + this.toString());
	}
	toString(): string {
		return this.stuff.map(x => x.join("")).join("\n");
	}
}

// my test
var test = new LifeGrid(3, 3);
test.cellAt(1, 1).toggle();
console.log(test.toString());
