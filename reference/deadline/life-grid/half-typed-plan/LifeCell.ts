import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive=false
  private alive2=false
  private n:Cell[]=[]

  isAlive(): boolean {
    return this.alive
  }

  toggle(): void {
    this.alive=!this.alive
  }

  die(): void {
    let alive=false
  }

  addNeighbor(neighbor: Cell): void {
    this.n.push(neighbor)
  }

  plan(): void {
    let t=0
    for(let k of this.n){ if(k.isAlive()){t++} }
    if(t==3){this.alive2=true}
    else if(t==2&&this.alive){this.alive2=true}
    else{this.alive2=false}
  }

  act(): void {
    this.alive=this.alive2
  }
}
