import {Cell} from './Cell';
export class LifeBoard{
  private b:Cell[][]=[];
  private w:number;
  private h:number;
  constructor(w:number,h:number);
  constructor(state:boolean[][]);
  constructor(x:number|boolean[][],h=0){
    if(typeof x==='number'){this.w=x;this.h=h;}
    else{this.w=x[0].length;this.h=x.length;}
    for(let i=0;i<this.h;i++){
      this.b.push([]);
      for(let j=0;j<this.w;j++){this.b[i].push(new Cell());}
    }
    for(let i=0;i<this.h;i++){
    for(let j=0;j<this.w;j++){
      for(let p=i-1;p<=i+1;p++){
      for(let q=j-1;q<=j+1;q++){
        if(p>=0&&q>=0&&p<this.h&&q<this.w){
          this.b[i][j].add(this.b[p][q]);
        }
      }}
    }}
    if(typeof x!=='number'){this.setState(x);}
  }
  nextGeneration():void{
    for(let r of this.b){for(let c of r){c.calc();}}
    for(let r of this.b){for(let c of r){c.step();}}
  }
  setState(s:boolean[][]):void{
    for(let i=0;i<this.h;i++){
      for(let j=0;j<this.w;j++){this.b[i][j].set(s[i][j]);}
    }
  }
  getState(s:boolean[][]):void{
    for(let i=0;i<this.h;i++){
      for(let j=0;j<this.w;j++){s[i][j]=this.b[i][j].get();}
    }
  }
  toggleState(r:number,c:number):void{
    let old=this.b[r][c].get();
     this.b[c][r].set(!old);
  }
}
