import {Cell} from './Cell';
export class LifeCell implements Cell{
  private a=false;
  private b=false;
  private n:Cell[]=[];
  isAlive():boolean{return this.a;}
  toggle():void{this.a=!this.a;}
  die():void{this.a=false;}
  addNeighbor(neighbor:Cell):void{this.n.push(neighbor);}
  plan():void{
    let t=0;
    for(let i=0;i<this.n.length;i++){if(this.n[i].isAlive()){t++;}}
    if(this.a){
      if(t==2||3){this.b=true;}
      else{this.b=false;}
    }else{
      this.b=t==3;
    }
  }
  act():void{this.a=this.b;}
}
