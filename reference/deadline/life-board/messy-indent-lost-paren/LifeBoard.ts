import {Cell} from './Cell';

export class LifeBoard {
  private board:Cell[][]=[];
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
  if(typeof widthOrState=="number"){
      this.helper(widthOrState,h);
  }else{
    this.helper(widthOrState[0].length,widthOrState.length);
      this.setState(widthOrState);
  }
  }
helper(w:number,h:number){
for(let i=0;i<h;i++){
  this.board.push([]);
  for(let j=0;j<w;j++){
  this.board[i].push(new Cell());
}}
for(let i=0;i<h;i++){
for(let j=0;j<w;j++){
    for(let x=-1;x<2;x++){
    for(let y=-1;y<2;y++){
      if(x==0&&y==0){break;}
      if(i+x>=0&&i+x<h&&j+y>=0&&j+y<w){
        this.board[i][j].add(this.board[i+x][j+y]);}
    }}
}}
}

  nextGeneration(): void {
    for(let r of this.board){for(let c of r){c.next();}}
      for(let r of this.board){for(let c of r){c.next2();}}
  }

  setState(newState: boolean[][]): void {
    for(let i=0;i<newState.length;i++){
    for(let j=0;j<newState[i].length;j++){
      this.board[i][j].setAlive(newState[i][j]);
    }}
  }

  getState(currentState: boolean[][]): void {
    for(let i=0;i<this.board.length;i++){
    for(let j=0;j<this.board[i].length;j++){
      if(this.board[i][j].getAlive()){currentState[i][j]=true;}
    }}
  }

  toggleState(r: number, c: number): void {
      this.board[r][c].setAlive(!this.board[r][c].getAlive());
  }
}
