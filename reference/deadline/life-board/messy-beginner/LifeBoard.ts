// When you are ready to build the board out of cells, add: import { Cell } from './Cell';

export class LifeBoard {
  private b:Cell[][]=[];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if(typeof widthOrState=="number"){
      this.start(widthOrState,h);
    }else{
    this.start(widthOrState[0].length,widthOrState.length);
    this.setState(widthOrState);
    }
  }

  start(w:number,h:number){
    for(var i=0;i<h;i++){
      this.b[i]=[];
      for(var j=0;j<w;j++){
        this.b[i][j]=new Cell();
    }}
    for(var i=0;i<h;i++){
      for(var j=0;j<w;j++){
        if(i!=0){
          this.b[i][j].add(this.b[i-1][j]);
          if(j!=0){this.b[i][j].add(this.b[i-1][j-1]);}
          if(j!=w-1){this.b[i][j].add(this.b[i-1][j+1]);}
        }
        if(i!=h-1){
          this.b[i][j].add(this.b[i+1][j]);
          if(j!=0){this.b[i][j].add(this.b[i+1][j-1]);}
          if(j!=w-1){this.b[i][j].add(this.b[i+1][j+1]);}
        }
        if(j!=0){this.b[i][j].add(this.b[i][j-1]);}
        if(j!=w-1){this.b[i][j].add(this.b[i][j+1]);}
    }}
  }

  nextGeneration(): void {
    for(var i=0;i<this.b.length;i++){
      for(var j=0;j<this.b[0].length;j++){
        this.b[i][j].check();
    }}
    for(var i=0;i<this.b.length;i++){
      for(var j=0;j<this.b[0].length;j++){
        this.b[i][j].finish();
    }}
  }

  setState(newState: boolean[][]): void {
    for(var i=0;i<this.b.length;i++){
      for(var j=0;j<this.b[0].length;j++){
        this.b[i][j].setalive(newState[i][j]);
    }}
  }

  getState(currentState: boolean[][]): void {
    for(var i=0;i<this.b.length;i++){
      for(var j=0;j<this.b[0].length;j++){
        currentState[i][j]=this.b[i][j].getalive();
    }}
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].swap();
  }
}
