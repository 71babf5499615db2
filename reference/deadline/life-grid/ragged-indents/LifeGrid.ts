import {Cell} from './Cell';
import {Grid} from './Grid';
import {LifeCell} from './LifeCell';

export class LifeGrid implements Grid{
  private g:LifeCell[][]=[];

  constructor(rows:number,cols:number){
    for(let i=0;i<rows;i++){
      this.g[i]=[];
      for(let j=0;j<cols;j++){
      this.g[i][j]=new LifeCell();
      }
    }
    for(let i=0;i<rows;i++){
    for(let j=0;j<cols;j++){
      for(let p=-1;p<=1;p++){
      for(let q=-1;q<=1;q++){
        if(p!=0&&q!=0){
          if(i+p>=0&&i+p<rows&&j+q>=0&&j+q<cols){
            this.g[i][j].addNeighbor(this.g[i+p][j+q]);
          }
        }
      }}
    }}
  }
  cellAt(row:number,col:number):Cell{
    return this.g[row][col];
  }
  plan():void{
    for(let i=0;i<this.g.length;i++){
    for(let j=0;j<this.g[0].length;j++){
      this.g[i][j].plan();
    }
  }
  act():void{
    for(let i=0;i<this.g.length;i++){
      for(let j=0;j<this.g[0].length;j++){
        this.g[i][j].act();
      }
    }
  }
}
