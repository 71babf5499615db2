export class Cell {
private a:boolean=false;
private b:boolean=false; //next
private n:Cell[]=[];

  get(){return this.a}
  set(x:boolean){this.a=x}
  add(x:Cell){this.n.push(x)}

  rules(){
    let t=0
    for(let i=0;i<this.n.length;i++){
    if(this.n[i].get()){t++}
    }
    //console.log(t)
    if(this.a){
        if(t<2){this.b=false}
        else if(t>4){this.b=false}
      else{this.b=true}
    }
    else{
      this.b=(t==3)
    }
  }
  done(){
      this.a=this.b
  }
}
