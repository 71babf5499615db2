import type { Cell } from './Cell';

export class LifeCell implements Cell{
  private a:boolean=false; //alive
  private n:boolean=false; //next
  private nb:Cell[]=[];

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
    this.nb.push(neighbor);
  }
  plan():void{
    let c=0;
    for(let x of this.nb){if(x.isAlive()){c++;}}
    if((this.a&&(c==2||c==3))||(!this.a&&c==3){
      this.n=true;
    }else{
      this.n=false;
    }
  }
  act():void{
    this.a=this.n;
  }
}
