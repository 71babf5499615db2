export class Cell {
  private a: boolean; // alive
  private b: boolean; // alive next time
  private n: Cell[];  // neighbours

  constructor(){
    this.a=false;
    this.b=false;
    this.n=[];
  }
  get(){ return this.a; }
  put(v:boolean){ this.a=v; }
  addN(c:Cell){ this.n[this.n.length]=c; }

  rules(){
    let t=0;
    for(let i=0;i<this.n.length;i++){
      if(this.n[i].get()){
        t=+1;
      }
    }
    if(this.a&&t==2){ this.b=true; }
    else if(t==3){ this.b=true; }
    else{ this.b=false; }
  }
  done(){ this.a=this.b; }
}
