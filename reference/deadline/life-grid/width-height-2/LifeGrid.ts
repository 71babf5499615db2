import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private world:LifeCell[][]=[];

  constructor(width: number, height: number) {
    for(let y=0;y<height;y++){
      this.world[y]=[];
      for(let x=0;x<width;x++){
        this.world[y][x]=new LifeCell();
      }
    }
    for(let y=0;y<height;y++){
      for(let x=0;x<width;x++){
        for(let ny=Math.max(y-1,0);ny<=Math.min(y+1,height-1);ny++){
          for(let nx=Math.max(x-1,0);nx<=Math.min(x+1,width-1);nx++){
            if(nx!=x||ny!=y) this.world[y][x].addNeighbor(this.world[ny][nx]);
          }
        }
      }
    }
  }

  cellAt(y: number, x: number): Cell {
    return this.world[y][x];
  }

  plan(): void {
    for(const strip of this.world)
      for(const c of strip) c.plan();
  }

  act(): void {
    for(const strip of this.world)
      for(const c of strip) c.act();
  }
}
