import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive=false;
  private nxt=false;
  private ns:Cell[]=[];

  isAlive(): boolean {
    return this.alive;
  }
  toggle(): void {
    this.alive=!this.alive;
  }
  die(): void {
    let alive=false;
  }
  addNeighbor(neighbor: Cell): void {
    this.ns.push(neighbor);
  }
  plan(): void {
    let t=0;
    for(let n of this.ns){ if(n.isAlive()){t++} }
    this.nxt=(t==3)||(t==2&&this.alive);
  }
  act(): void {
    this.alive=this.nxt;
  }
}
