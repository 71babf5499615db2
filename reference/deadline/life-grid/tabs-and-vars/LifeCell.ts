import type { Cell } from './Cell';
export class LifeCell implements Cell {
	private live=false;
	private nxt=false;
	private nbrs:Cell[]=[];
	isAlive(): boolean {
		return this.live;
	}
	toggle(): void {
		this.live=!live;
	}
	die(): void {
		this.live=false;
	}
	addNeighbor(neighbor: Cell): void {
		this.nbrs[this.nbrs.length]=neighbor;
	}
	plan(): void {
		var ct=0;
		for(var i=0;i<this.nbrs.length;i++){
			if(this.nbrs[i].isAlive()){ct++;}
		}
		this.nxt=false;
		if(this.live&&ct==2){this.nxt=true;}
		if(ct==3){this.nxt=true;}
	}
	act(): void {
		this.live=this.nxt;
	}
}
