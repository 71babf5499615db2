import { Cell } from './Cell';

export class LifeBoard {
  private arr:Cell[][]=[]
  private H=0
  private W=0
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let s:any=widthOrState
    if(s.length){this.H=s.length;this.W=s[0].length}
    else{this.H=h;this.W=s}
    //console.log("here",this.H,this.W)
    for(let i=0;i<this.H;i++){
      this.arr.push([])
    for(let j=0;j<this.W;j++){
        this.arr[i].push(new Cell())
        if(s.length){this.arr[i][j].set(s[i][j])}
    }}
    for(let i=0;i<this.H;i++){
    for(let j=0;j<this.W;j++){
      for(let x=-1;x<=1;x++){
      for(let y=-1;y<=1;y++){
          if(x==0&&y==0){}
          else if(i+x<0||j+y<0){}
          else if(i+x>this.H-1||j+y>this.W-1){}
          else{this.arr[i][j].add(this.arr[i+x][j+y])}
      }}
    }}
    //console.log("here2")
  }

  nextGeneration(): void {
    for(let i=0;i<this.H;i++){
    for(let j=0;j<this.W;j++){
      this.arr[i][j].rules()
    }}
    for(let i=0;i<this.H;i++){
    for(let j=0;j<this.W;j++){
      this.arr[i][j].done()
    }}
  }

  setState(newState: boolean[][]): void {
    for(let i=0;i<this.H;i++){
      for(let j=0;j<this.W;j++){
      this.arr[i][j].set(newState[i][j])
    }}
  }

  getState(currentState: boolean[][]): void {
    for(let i=0;i<this.H;i++){
      for(let j=0;j<this.W;i++){
        currentState[i][j]=this.arr[i][j].get()
      }
    }
  }

  toggleState(r: number, c: number): void {

  }
}
