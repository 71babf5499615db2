import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b:Cell[][]=[];

  constructor(rows: number, cols: number) {
    for(let r=0;r<rows;r++){
      this.b.push([]);
      for(let c=0;c<cols;c++){ this.b[r].push(new LifeCell()); }
    }
    for(let r=0;r<rows;r++){
      for(let c=0;c<cols;c++){
        for(let y=r-1;y<=r+1;y++){
          if(y>=0&&y<=rows){
            for(let x=c-1;x<=c+1;x++){
              if(x>=0&&x<cols&&(x!=c||y!=r)){
                this.b[r][c].addNeighbor(this.b[y][x]);
              }
            }
          }
        }
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }
  plan(): void {
    for(let r of this.b){
      for(let c of r){
        c.plan();
      }
    }
  }
  act(): void {
    for(let r of this.b){
      for(let c of r){
        c.plan();
      }
    }
  }
}
