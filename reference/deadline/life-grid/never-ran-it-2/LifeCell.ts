import type { Cell } from './Cell';

export class LifeCell implements Cell{
	private state:boolean=false;
	private state2:boolean=false;
	private nbrs:Cell[];

	isAlive():boolean{
		return this.state;
	}
	toggle():void{
		this.state=!this.state;
	}
	die():void{
		this.state==false;
	}
	addNeighbor(neighbor:Cell):void{
		this.nbrs.push(neighbor);
	}
	plan():void{
		var cnt=0;
		for(var i=0;i<8;i++){
			if(this.nbrs[i].isAlive()){cnt++;}
		}
		if(cnt==3){this.state2=true;}
		else if(cnt==2){this.state2=this.state;}
		else{this.state2=false;}
	}
	act():void{
		this.state=this.state2;
	}
}
