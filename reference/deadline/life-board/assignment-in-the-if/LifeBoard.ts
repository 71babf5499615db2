import { Cell } from './Cell';

export class LifeBoard {
  private arr:Cell[][]=[]

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w=widthOrState as number
    if(typeof widthOrState!="number"){
      h=widthOrState.length
      w=widthOrState[0].length
    }
    for(let i=0;i<h;i++){
      this.arr.push([])
      for(let j=0;j<w;j++){ this.arr[i].push(new Cell()) }
    }
    for(let i=0;i<h;i++){
      for(let j=0;j<w;j++){
        for(let a=i-1;a<=i+1;a++){
          for(let b=j-1;b<=j+1;b++){
            if(a>=0&&a<h&&b>=0&&b<w&&this.arr[a][b]!=this.arr[i][j]){
              this.arr[i][j].addBuddy(this.arr[a][b])
            }
          }
        }
      }
    }
    if(typeof widthOrState!="number"){ this.setState(widthOrState) }
  }

  nextGeneration(): void {
    let todo:Cell[]=[]
    //start at 1 so it doesnt go out of bounds
    for(let i=1;i<this.arr.length-1;i++){
      for(let j=1;j<this.arr[i].length-1;j++){
        this.arr[i][j].getReady()
        todo.push(this.arr[i][j])
      }
    }
    for(let t of todo){ t.doIt() }
  }

  setState(newState: boolean[][]): void {
    for(let i=0;i<this.arr.length;i++){
      for(let j=0;j<this.arr[i].length;j++){ this.arr[i][j].setTo(newState[i][j]) }
    }
  }

  getState(currentState: boolean[][]): void {
    for(let i=0;i<this.arr.length;i++){
      for(let j=0;j<this.arr[i].length;j++){ currentState[i][j]=this.arr[i][j].amIAlive() }
    }
  }

  toggleState(r: number, c: number): void {
    this.arr[r][c].toggle()
  }
}
