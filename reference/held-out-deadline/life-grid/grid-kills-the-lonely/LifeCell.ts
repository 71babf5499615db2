import type { Cell } from './Cell';

export class LifeCell implements Cell{
  private alive=false;
  private next=false;
  private nb:Cell[]=[];

  isAlive():boolean{return this.alive;}
  toggle():void{this.alive=!this.alive;}
  die():void{this.alive=false;}
  addNeighbor(neighbor:Cell):void{this.nb.push(neighbor);}

  getNb():Cell[]{return this.nb;}
  doom():void{this.next=false;}

  plan():void{
    let c=0;
    for(let x of this.nb){if(x.isAlive()){c++;}}
    this.next=false;
    if(this.alive){
      if(c==2||c==3){this.next=true;}
    }else{
      if(c=3){this.next=true;}
    }
  }
  act():void{this.alive=this.next;}
}
