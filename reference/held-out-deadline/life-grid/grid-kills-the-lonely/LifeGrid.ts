import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid{
  private cs:LifeCell[][]=[];

  constructor(rows:number,cols:number){
    for(let i=0;i<rows;i++){
      this.cs[i]=[];
      for(let j=0;j<cols;j++){this.cs[i][j]=new LifeCell();}
    }
    for(let i=0;i<rows;i++){for(let j=0;j<cols;j++){
      for(let k=i-1;k<=i+1;k++){for(let l=j-1;l<=j+1;l++){
        if(k>=0&&l>=0&&k<rows&&l<cols&&!(k==i&&l==j)){
          this.cs[i][j].addNeighbor(this.cs[k][l]);
        }
      }}
    }}
  }
  cellAt(row:number,col:number):Cell{
    return this.cs[row-1][col-1]; //arrays start at 0
  }
  plan():void{
    for(let r of this.cs){for(let c of r){
      //everything kept turning on so check here first
      let live=c.getNb().filter(x=>x.isAlive()).length;
      if(live<2){c.doom();}
      else{c.plan();}
    }}
  }
  act():void{
    for(let r of this.cs){for(let c of r){c.act();}}
  }
}
