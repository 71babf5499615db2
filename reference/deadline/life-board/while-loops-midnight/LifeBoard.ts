import {Cell} from './Cell';

export class LifeBoard{
  private b:Cell[][]=[];
  constructor(w:number,h:number);
  constructor(state:boolean[][]);
  constructor(s:number|boolean[][],h=0){
    let w=0;
    if(typeof s=='number'){w=s;}
    else{w=s[0].length;h=s.length;}
    let r=0;
    while(r<h){
      this.b.push([]);
      let c=0;
      while(c<w){
        this.b[r].push(new Cell(typeof s!='number'&&s[r][c],r*w+c));
        //join to the ones already made
        if(c>0){this.join(this.b[r][c],this.b[r][c-1]);}
        if(r>0){this.join(this.b[r][c],this.b[r-1][c]);}
        if(r>0&&c>0){this.join(this.b[r][c],this.b[r-1][c-1]);}
        if(r>0&&c<w-1){this.join(this.b[r][c],this.b[r-1][c+1]);}
        c++;
      }
      r++;
    }
  }

  private join(p:Cell,q:Cell){
    p.add(q);
    q.add(p);
  }

  nextGeneration():void{
    for(let x of this.b.flat()){x.check();}
    for(let x of this.b.flat()){x.change();}
  }

  setState(newState:boolean[][]):void{
    let r=0;
    while(r<newState.
  }

  getState(currentState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  toggleState(r:number,c:number):void{
    this.b[r][c].setOn(!this.b[r][c].isOn());
  }
}
