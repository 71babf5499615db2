import {Cell} from './Cell';
export class LifeBoard{
  private cs:Cell[][]=[];
  private H:number;
  private W:number;
  constructor(w:number,h:number);
  constructor(state:boolean[][]);
  constructor(q:number|boolean[][],h=0){
    if(typeof q=='number'){this.W=q;this.H=h;}
    else{this.W=q[0].length;this.H=q.length;}
    for(let i=0;i<this.H;i++){
      this.cs.push([]);
      for(let j=0;j<this.W;j++){
        this.cs[i].push(new Cell(typeof q!='number'&&q[i][j]));
      }
    }
    for(let i=0;i<this.H;i++){
      for(let j=0;j<this.W;j++){
        for(let a=-1;a<2;a++){
          for(let b=-1;b<2;b++){
            if((a||b)&&i+a>=0&&j+b>=0&&i+a<this.H&&j+b<this.W){this.cs[i][j].add(this.cs[i+a][j+b]);}
          }
        }
      }
    }
  }
  nextGeneration():void{
    for(let r of this.cs){for(let x of r){x.part1();}}
    for(let r of this.cs){for(let x of r){x.part2();}}
  }
  setState(newState:boolean[][]):void{
    for(let i=0;i<this.H;i++){
      for(let j=0;j<this.W;i++){
        this.cs[i][j].set(newState[i][j]);
      }
    }
  }
  getState(currentState:boolean[][]):void{
    for(let i=0;i<this.H;i++){
      for(let j=0;j<this.W;j++){
        currentState[i][j]=this.cs[i][j].get();
      }
    }
  }
  toggleState(r:number,c:number):void{
    this.cs[r][c].set(!this.cs[r][c].get());
  }
}
