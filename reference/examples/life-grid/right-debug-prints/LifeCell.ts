import {Cell} from "./Cell";

export class LifeCell implements Cell {
	private thing = false;
	private thing2 = false;
	private buddies: Cell[] = [];

	isAlive(): boolean {
		if (this.thing) { return true; } else { return false; }
	}
	toggle(): void {
		this.thing = !this.thing;
		console.log("toggled to", this.thing);
	}
	die(): void {
		console.log("rip");
		this.thing = false;
	}
	addNeighbor(b: Cell): void {
		this.buddies[this.buddies.length] = b;
	}
	plan(): void {
		var num = 0;
		for (var i in this.buddies) {
			if (this.buddies[i].isAlive()) num++;
		}
		// console.log("num is " + num);
		this.thing2 = false;
		if (num == 3) this.thing2 = true;
		if (num == 2 && this.thing) this.thing2 = true;
	}
	act(): void {
		this.thing = this.thing2;
	}
	toString(): string {
		return this.thing ? "#" : ".";
	}
}
