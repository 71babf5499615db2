import type {Cell} from './Cell';
export class LifeCell implements Cell{
  private a=false;
  private b=false;
  private n:Cell[]=[];
  isAlive():boolean{
    return this.a;
  }
  toggle():void{
    this.a=!this.a;
  }
  die():void{
    this.a=false;
  }
  addNeighbor(neighbor:Cell):void{
    this.n.push(neighbor);
  }
  plan():void{
    var x=0;
    for(var i=0;i<this.n.length;i++){
      if(this.n[i].isAlive()){x++;}
    }
    if(this.a){
      if(x<2){this.b=false;}
      else if(x>4){this.b=false;}
      else{this.b=true;}
    }else{
      this.b=x==3;
    }
  }
  act():void{
    this.a=this.b;
  }
}
