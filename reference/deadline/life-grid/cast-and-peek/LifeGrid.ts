import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr:LifeCell[][]=[];
  private R:number;
  private C:number;

  constructor(rows: number, cols: number) {
    this.R=rows;
    this.C=cols;
    for(let i=0;i<rows;i++){
      this.arr[i]=[];
      for(let j=0;j<cols;j++){
        this.arr[i][j]=new LifeCell();
      }
    }
    const dx=[-1,-1,-1,0,0,1,1,1];
    const dy=[-1,0,1,-1,1,-1,0,1];
    for(let i=0;i<rows;i++){
      for(let j=0;j<cols;j++){
        for(let k=0;k<8;k++){
          let p=i+dx[k];
          let q=j+dy[k];
          if(p>=0&&q>=0&&p<rows&&q<cols){
            this.arr[i][j].addNeighbor(this.arr[p][q]);
          }
        }
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }
  plan(): void {
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){
        this.arr[i][j].plan();
      }
    }
  }
  act(): void {
    for(let i=1;i<this.R;i++){
      for(let j=0;j<this.C;j++){
        this.arr[i][j].act();
      }
    }
  }
}
