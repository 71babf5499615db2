export class Cell{
  private a:boolean=false; //alive
  private b:boolean=false; //next
  private n:Cell[]=[];
  val(){return this.a;}
  set(x:boolean){this.a=x;}
  nb(c:Cell){this.n.push(c);}
  calc(){
    let t=0;
    for(let i=0;i<this.n.length;i++){
      if(this.n[i].val()){t++;}
    }
    if(t==3){this.b=true;}
    else if(t==2&&this.a){this.b=true;}
    else{this.b=false;}
  }
  upd(){
    this.b=this.a;
  }
}
