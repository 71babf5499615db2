export class Cell{
  private cur:boolean=false;
  private nxt:boolean=false;
  private nb:Cell[]=[];
  addNb(c:Cell){this.nb.push(c);}
  val(){return this.cur;}
  put(v:boolean){this.cur=v;}
  calc(){
    let s=0;
    for(let i=0;i<this.nb.length;i++){
      s+=Number(this.nb[i].val());
    }
    this.nxt=(s==3)||(this.cur&&s==2);
  }
  swap(){
    this.nxt=this.cur;
  }
}
