import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid{
  private b:Cell[][]=[];
  private R:number;
  private C:number;

  constructor(rows:number,cols:number){
    this.R=rows;this.C=cols;
    for(let i=0;i<rows;i++){
      this.b.push([]);
      for(let j=0;j<cols;j++){this.b[i].push(new LifeCell());}
    }
    for(let i=0;i<rows;i++){
      for(let j=0;j<cols;j++){
        this.t(i,j,i-1,j-1);this.t(i,j,i-1,j);this.t(i,j,i-1,j+1);
        this.t(i,j,i,j-1);this.t(i,j,i,j+1);
        this.t(i,j,i+1,j-1);this.t(i,j,i+1,j);this.t(i,j,i+1,j+1);
      }
    }
  }
  private t(i:number,j:number,k:number,l:number){
    if(k>=0&&l>=0&&k<this.R&&l<this.C){this.b[i][j].addNeighbor(this.b[k][l]);}
  }
  cellAt(row:number,col:number):Cell{
    return this.b[row][col];
  }
  plan():void{
    for(let i=0;i<this.R;i++){
      for(let j=0;j<this.C;j++){this.b[i][j].plan();}
    }
  }
  act():void{
    for(let i=0;i<this.R-1;i++){
      for(let j=0;j<this.C;j++){this.b[i][j].act();}
    }
  }
}
