import {Cell} from './Cell';
export class LifeBoard{
  private g:Cell[][]=[];
  private R:number;
  private C:number;
  constructor(w:number,h:number);
  constructor(state:boolean[][]);
  constructor(a:number|boolean[][],h=0){
    if(typeof a=='number'){this.R=h;this.C=a;}
    else{this.R=a.length;this.C=a[0].length;}
    for(let i=0;i<this.R;i++){
      this.g[i]=[];
      for(let j=0;j<this.C;j++){this.g[i][j]=new Cell();}
    }
    const di=[-1,-1,-1,0,0,1,1,1];
    const dj=[-1,0,1,-1,1,-1,0,1];
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){
        for(let k=0;k<8;k++){
          let p=i+di[k],q=j+dj[k];
          if(p>=0&&q>=0&&p<this.R&&q<this.C){this.g[i][j].addNb(this.g[p][q]);}
        }
      }
    }
    if(typeof a!='number'){this.setState(a);}
  }
  nextGeneration():void{
    for(let r of this.g){for(let c of r){c.calc();}}
    for(let r of this.g){for(let c of r){c.swap();}}
  }
  setState(newState:boolean[][]):void{
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){
        this.g[i][j].put(newState[i][j]);
    }
  }
  getState(currentState:boolean[][]):void{
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){
        currentState[i].push(this.g[i][j].val());
      }
    }
  }
  toggleState(r:number,c:number):void{
    this.g[r][c].put(!this.g[r][c].val());
  }
}
