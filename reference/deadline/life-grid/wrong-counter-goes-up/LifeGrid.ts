import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b: Cell[][] = [];
  private nr: number;
  private nc: number;

  constructor(rows: number, cols: number){
    this.nr = rows;
    this.nc = cols;
    for(let i = 0; i < rows; i++){
      this.b.push([]);
      for(let j = 0; j < cols; j++){
        this.b[i].push(new LifeCell());
      }
    }
    for(let i = 0; i < rows; i++){
      for(let j = 0; j < cols; j++){
        this.put(i, j, -1, -1); //top left
        this.put(i, j, -1, 0); //top
        this.put(i, j, -1, 1); //top right
        this.put(i, j, 0, -1); //left
        this.put(i, j, 0, 1); //right
        this.put(i, j, 1, 1); //bottom left
        this.put(i, j, 1, 0); //bottom
        this.put(i, j, 1, 1); //bottom right
      }
    }
  }

  private put(i: number, j: number, di: number, dj: number){
    if(i+di < 0 || i+di >= this.nr) return;
    if(j+dj < 0 || j+dj >= this.nc) return;
    this.b[i][j].addNeighbor(this.b[i+di][j+dj]);
  }

  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }

  plan(){
    for(let i = 0; i < this.nr; i++){
      for(let j = 0; j < this.nc; j++){
        this.b[i][j].plan();
      }
    }
  }

  act(){
    for(let i = 0; i < this.nr; i++){
      for(let j = 0; j < this.nc; i++){
        this.b[i][j].act();
      }
    }
  }
}
