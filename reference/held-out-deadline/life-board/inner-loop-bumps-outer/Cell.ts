export class Cell{
  private v:boolean;
  private v2:boolean=false;
  private ns:Cell[]=[];
  constructor(v:boolean){this.v=v;}
  get():boolean{return this.v;}
  set(v:boolean){this.v=v;}
  add(n:Cell){this.ns.push(n);}
  part1(){
    let k=0;
    for(let n of this.ns){if(n.get()){k++;}}
    if(this.v){
      if(k<2){this.v2=false;}
      else if(k>4){this.v2=false;}
      else{this.v2=true;}
    }
    else{this.v2=(k==3);}
  }
  part2(){this.v=this.v2;}
}
