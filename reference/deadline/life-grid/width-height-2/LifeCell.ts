import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private now=false;
  private later=false;
  private nbrs:Cell[]=[];

  isAlive(): boolean {
    return this.now;
  }

  toggle(): void {
    this.now=!this.now;
  }

  die(): void {
    this.now=false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nbrs.push(neighbor);
  }

  private howMany(): number {
    let n=0;
    for(const nb of this.nbrs){
      if(nb.isAlive()){
        n++;
      }
    return n;
  }

  plan(): void {
    const n=this.howMany();
    if(this.now){
      this.later=n>1&&n<4;
    }else{
      this.later=n==3;
    }
  }

  act(): void {
    this.now=this.later;
  }
}
