import {Cell} from './Cell';

export class LifeCell implements Cell{
  private a:boolean=false;
  private next:boolean=false;
  private list:Cell[]=[];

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
    this.list.push(neighbor);
  }
  plan():void{
    var x=0;
    for(var i=0;i<this.list.length;i++){
    if(this.list[i].isAlive()){x++;}
    }
    this.next=false;
    if(x==3){this.next=true;}
      if(x==2&&this.a){this.next=true;}
  }
  act():void{
    this.a=this.next;
  }
}
