import {Cell} from "./Cell";
export class LifeBoard{
  private g:Cell[][]=[];
  private R:number=0;
  private C:number=0;
  constructor(w:number,h:number);
  constructor(state:boolean[][]);
  constructor(p:number|boolean[][],h=0){
    if(typeof p=="number"){this.init(h,p);}
    else{this.init(p.length,p[0].length);this.setState(p);}
  }
  private init(R:number,C:number):void{
    this.R=R;this.C=C;
    for(let i=0;i<R;i++){
      this.g[i]=[];
      for(let j=0;j<C;j++){this.g[i][j]=new Cell();}
    }
    for(let i=0;i<R;i++){
      for(let j=0;j<C;j++){
        for(let k=0;k<9;k++){
          let y=i+Math.floor(k/3)-1;
          let x=j+k%3-1;
          if(k!=4&&y>=0&&y<R&&x>=0&&x<C){this.g[i][j].addNeighbour(this.g[y][x]);}
        }
      }
    }
  }
  nextGeneration():void{
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){this.g[i][j].check();}
    }
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){this.g[i][j].tick();}
    }
  }
  setState(newState:boolean[][]):void{
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){this.g[i][j].setAlive(newState[i][j]);}
    }
  }
  getState(currentState:boolean[][]):void{
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C-1;j++){
        currentState[i][j]=this.g[i][j].isAlive();
      }
    }
  }
  toggleState(r:number,c:number):void{
    this.g[r][c].setAlive(!this.g[r][c].isAlive());
  }
}
