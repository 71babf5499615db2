import type {Cell} from './Cell';
import type {Grid} from './Grid';
import {LifeCell} from './LifeCell';
export class LifeGrid implements Grid{
  private arr:Cell[][]=[];
  constructor(rows:number,cols:number){
    for(var i=0;i<rows;i++){
      this.arr[i]=[];
      for(var j=0;j<cols;j++){
        this.arr[i][j]=new LifeCell();
        for(var p=i-1;p<=i+1;p++){
          for(var q=j-1;q<=j+1;q++){
            if(p==i&&q==j){continue;}
            if(this.arr[p]&&this.arr[p][q]){
              this.arr[i][j].addNeighbor(this.arr[p][q]);
            }
          }
        }
      }
    }
  }
  cellAt(row:number,col:number):Cell{
    return this.arr[row][col];
  }
  plan():void{
    for(var r of this.arr){for(var c of r){c.plan();}}
  }
  act():void{
    for(var r of this.arr){for(var c of r){c.act();}}
  }
}
