import {Cell} from './Cell';

export class LifeBoard {
  private b: Cell[][]=[];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if(typeof widthOrState=='number'){
      this.make(h,widthOrState);
      this.b[0][0].put(true); // TEST remove later
    }else{
      this.make(widthOrState.length,widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private make(rs:number,cs:number){
    for(let r=0;r<rs;r++){
      this.b[r]=[];
      for(let c=0;c<cs;c++){ this.b[r][c]=new Cell(); }
    }
    const wall=new Cell(); // always dead, for off the edge
    for(let r=0;r<rs;r++){
      for(let c=0;c<cs;c++){
        for(let y=r-1;y<=r+1;y++){
          for(let x=c-1;x<=c+1;x++){
            if(y==r&&x==c){ continue; }
            if(y<0||x<0||y>rs-1||x>cs-1){ this.b[r][c].addN(wall); }
            else{ this.b[r][c].addN(this.b[y][x]); }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for(const r of this.b){ for(const c of r){ c.rules(); } }
    for(const r of this.b){ for(const c of r){ c.done(); } }
  }

  setState(newState: boolean[][]): void {
    for(let r=0;r<this.b.length;r++){
      for(let c=0;c<this.b[r].length;c++){ this.b[r][c].put(newState[r][c]); }
    }
  }

  getState(currentState: boolean[][]): void {
    for(let r=0;r<this.b.length;r++){
      for(let c=0;c<this.b[r].length;c++){ currentState[r][c]=this.b[r][c].get(); }
    }
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].put(!this.b[r][c].get());
  }
}
