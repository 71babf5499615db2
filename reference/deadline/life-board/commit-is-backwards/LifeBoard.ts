import {Cell} from './Cell';
export class LifeBoard{
  private g:Cell[][]=[];
  private R=0;
  private C=0;
  constructor(w:number,h:number);
  constructor(state:boolean[][]);
  constructor(q:number|boolean[][],h=0){
    if(typeof q=="number"){this.R=h;this.C=q;}
    else{this.R=q.length;this.C=q[0].length;}
    for(let i=0;i<this.R;i++){
      this.g[i]=[];
      for(let j=0;j<this.C;j++){this.g[i][j]=new Cell();}
    }
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){
        for(let k=0;k<9;k++){
          let y=i+Math.floor(k/3)-1,x=j+k%3-1;
          if(k!=4&&this.ok(y,x)){this.g[i][j].nb(this.g[y][x]);}
        }
      }
    }
    if(typeof q!="number"){this.setState(q);}
  }
  private ok(y,x){
    return y>-1&&x>-1&&y<this.R&&x<this.C;
  }
  nextGeneration():void{
    for(let i=0;i<this.R;i++){for(let j=0;j<this.C;j++){this.g[i][j].calc();}}
    for(let i=0;i<this.R;i++){for(let j=0;j<this.C;j++){this.g[i][j].upd();}}
  }
  setState(s:boolean[][]):void{
    for(let i=0;i<this.R;i++){for(let j=0;j<this.C;j++){this.g[i][j].set(s[i][j]);}}
  }
  getState(s:boolean[][]):void{
    for(let i=0;i<this.R;i++){for(let j=0;j<this.C;j++){s[i][j]=this.g[i][j].val();}}
  }
  toggleState(r:number,c:number):void{
    this.g[r][c].set(!this.g[r][c].val());
  }
}
