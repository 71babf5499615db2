import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive:boolean=false;
  private next:boolean=false;
  private others:LifeCell[]=[];

  isAlive(): boolean {
    return this.alive;
  }
  toggle(): void {
    this.alive=!this.alive;
  }
  die(): void {
    if(this.alive){
      this.toggle();
    }
  }
  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor as LifeCell);
  }
  plan(): void {
    let num=0;
    for(let i=0;i<this.others.length;i++){
      if(this.others[i].alive){
        num++;
      }
    }
    if(num<2||num>3){
      this.next=false;
    }else if(num==3){
      this.next=true;
    }else{
      this.next=this.alive;
    }
  }
  act(): void {
    this.alive=this.next;
  }
}
