import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private st = false;
  private nxt = false;
  private ns: Cell[] = [];

  isAlive(): boolean {
    return this.st;
  }

  toggle(){
    this.st = !this.st;
  }

  die(){
    this.st = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ns.push(neighbor);
  }

  plan(){
    let cnt = 0;
    for(let n of this.ns){
      if(n.isAlive()) cnt++;
    }
    if(cnt == 3) this.nxt = true;
    else if(cnt == 2) this.nxt = this.st;
    else this.nxt = false;
  }

  act(){
    this.st = this.nxt;
  }
}
