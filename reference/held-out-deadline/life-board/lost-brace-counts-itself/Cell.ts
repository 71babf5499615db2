export class Cell{
  private a:boolean=false;
  private b:boolean=false; //next
  private n:Cell[]=[];
  get(){return this.a;}
  set(v:boolean){this.a=v;}
  add(c:Cell){this.n.push(c);}
  count(){
    let t=0;
    for(let i=0;i<this.n.length;i++){
      if(this.n[i].get()){
       t++;
    }
    return t;
  }
  calc(){
    let t=this.count();
     if(this.a){this.b=(t==2||t==3);}
     else{this.b=(t==3);}
  }
  step(){this.a=this.b;}
}
