import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private stuff:Cell[][]=[]

  constructor(rows: number, cols: number) {
    for(let i=0;i<rows;i++){ this.stuff[i]=[]
      for(let j=0;j<cols;j++){this.stuff[i][j]=new LifeCell()}}
    for(let i=0;i<rows;i++){
    for(let j=0;j<cols;j++){
      for(let [p,q] of [[0,1],[1,0],[0,-1],[-1,0],[1,1],[-1,-1],[1,-1],[-1,1]]){
        if(i+p<0||j+q<0||i+p>rows-1||j+q>cols-1){continue}
        this.stuff[i][j].addNeighbor(this.stuff[i+p][j+q])
      }
    }}
  }

  cellAt(row: number, col: number): Cell {
    return this.stuff[row][col]
  }

  plan(): void {
    for(let s of this.stuff.flat()){s.plan()}
    this.act()
  }

  act(): void {
    for(let s of this.stuff.flat()){s.act()}
  }
}
