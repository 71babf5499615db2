export class Cell{
  private alive:boolean=false;
  private next:boolean=false;
  private arr:Cell[]=new Array(8);
  private used:number=0;

  addNeighbour(c:Cell):void{
    this.arr[this.used]=c;
    used++;
  }
  isAlive():boolean{
    return this.alive;
  }
  setAlive(a:boolean):void{
    this.alive=a;
  }
  check():void{
    let cnt=0;
    for(let i=0;i<this.used;i++){
      if(this.arr[i].isAlive()){cnt++;}
    }
    if(cnt==3){this.next=true;}
    else if(cnt==2){this.next=this.alive;}
    else{this.next=false;}
  }
  tick():void{
    this.alive=this.next;
  }
}
