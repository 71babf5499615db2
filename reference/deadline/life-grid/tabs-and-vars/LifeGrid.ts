import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';
export class LifeGrid implements Grid {
	private arr:LifeCell[][]=[];
	private h:number;
	private w:number;
	constructor(rows: number, cols: number) {
		this.h=rows;
		this.w=cols;
		var di=[-1,-1,-1,0,0,1,1,1];
		var dj=[-1,0,1,-1,1,-1,0,1];
		for(var i=0;i<rows;i++){
			this.arr[i]=[];
			for(var j=0;j<cols;j++){this.arr[i][j]=new LifeCell();}
		}
		for(var i=0;i<rows;i++){
			for(var j=0;j<cols;j++){
				for(var k=0;k<8;k++){
					var a=i+di[k],b=j+dj[k];
					if(a>-1&&b>-1&&a<rows&&b<cols){this.arr[i][j].addNeighbor(this.arr[a][b]);}
				}
			}
		}
	}
	cellAt(row: number, col: number): Cell {
		return this.arr[row][col];
	}
	plan(): void {
		for(var i=0;i<this.h;i++){
			for(var j=0;j<this.w;j++){this.arr[i][j].plan();}
		}
	}
	act(): void {
		for(var i=0;i<this.h-1;i++){
			for(var j=0;j<this.w;j++){this.arr[i][j].act();}
		}
	}
}
