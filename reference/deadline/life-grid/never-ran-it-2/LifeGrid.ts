import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid{
	private arr:Cell[][]=[];

	constructor(rows:number,cols:number){
		for(var i=0;i<rows;i++){
			this.arr[i]=[];
			for(var j=0;j<cols;j++){
				this.arr[i][j]=LifeCell();
			}
		}
		for(var i=0;i<rows;i++){
			for(var j=0;j<cols;j++){
				var c=this.arr[i][j];
				if(i>0){c.addNeighbor(this.arr[i-1][j]);}
				if(j>0){c.addNeighbor(this.arr[i][j-1]);}
				if(i<rows-1){c.addNeighbor(this.arr[i+1][j]);}
				if(j<cols-1){c.addNeighbor(this.arr[i][j+1]);}
				if(i>0&&j>0){c.addNeighbor(this.arr[i-1][j-1]);}
				if(i>0&&j<cols-1){c.addNeighbor(this.arr[i-1][j+1]);}
				if(i<rows-1&&j>0){c.addNeighbor(this.arr[i+1][j-1]);}
				if(i<rows-1&&j<cols-1){c.addNeighbor(this.arr[i+1][j+1]);}
			}
		}
	}
	cellAt(row:number,col:number):Cell{
		return this.arr[row][col];
	}
	plan():void{
		for(var i=0;i<this.arr.length;i++){
			for(var j=0;j<this.arr[i].length;j++){this.arr[i][j].plan();}
		}
	}
	act():void{
		for(var i=0;i<this.arr.length;i++){
			for(var j=0;j<this.arr[i].length;j++){this.arr[i][j].act();}
		}
	}
}
