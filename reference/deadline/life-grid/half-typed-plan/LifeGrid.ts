import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private c:Cell[][]=[]

  constructor(rows: number, cols: number) {
    for(let i=0;i<rows;i++){
      this.c[i]=[]
      for(let j=0;j<cols;j++){ this.c[i][j]=new LifeCell() }
    }
    for(let i=0;i<rows;i++){
    for(let j=0;j<cols;j++){
      for(let x=-1;x<2;x++){
      for(let y=-1;y<2;y++){
        if(x==0||y==0){continue}
        if(i+x<0||j+y<0||i+x>=rows||j+y>=cols){continue}
        this.c[i][j].addNeighbor(this.c[i+x][j+y])
      }}
    }}
  }

  cellAt(row: number, col: number): Cell {
    return this.c[row][col]
  }

  plan(): void {
    for(let i=0;i<this.c.length;i++){
      for(let j=0;j<this.
    }
  }

  act(): void {
    for(let r of this.c){
      for(let k of r){ k.act() }
    }
  }
}
