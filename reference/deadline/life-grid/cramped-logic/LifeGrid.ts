import {Cell} from './Cell';
import {Grid} from './Grid';
import {LifeCell} from './LifeCell';
export class LifeGrid implements Grid{
  readonly m:Cell[][]=[];
  constructor(rows:number,cols:number){
    for(let i=0;i<rows;i++){this.m[i]=[];
      for(let j=0;j<cols;j++){this.m[i][j]=new LifeCell();}}
    for(let i=0;i<rows;i++){
      for(let j=0;j<cols;j++){
        for(let x=-1;x<=1;x++){
          for(let y=-1;y<=1;y++){
            if(x!=0&&y!=0){
              if(i+x>=0&&i+x<rows&&j+y>=0&&j+y<cols){
                this.m[i][j].addNeighbor(this.m[i+x][j+y]);
    }}}}}}
  }
  cellAt(row:number,col:number):Cell{return this.m[row][col];}
  plan():void{this.m.map(r=>r.map(c=>c.plan()));}
  act():void{this.m.map(r=>r.map(c=>c.act()));}
}
