import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private live=false
  private live2=false
  private n:Cell[]=[]

  isAlive(): boolean {
  return this.live }

  toggle(): void {
      this.live=!this.live
  }

  die(): void {
    if (this.live ==
  }

  addNeighbor(neighbor: Cell): void {
  this.n.push(neighbor)
  }

  private getCount(){
    let c=0
    for(let x of this.n){
      if(x.isAlive()){c++}
      else{return c}
    }
    return c
  }

  plan(): void {
    let c=this.getCount()
      this.live2= c==3||(c==2&&this.live)
  }

  act(): void {
    this.live=this.live2
  }
}
