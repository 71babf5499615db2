import type { Cell } from './Cell';

const DEBUG = false;

export class LifeCell implements Cell {
  private alive = false;
  private plannedState = false;
  private nbrs: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    if (DEBUG) console.log('toggle!!');
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nbrs.push(neighbor);
    //console.log(this.nbrs.length)
  }

  plan(): void {
    let cnt = 0;
    for (let i = 1; i < this.nbrs.length; i++) {
      if (this.nbrs[i].isAlive()) cnt++;
    }
    if (DEBUG) console.log('cnt', cnt, 'alive', this.alive);
    if (cnt == 3) this.plannedState = true;
    else if (cnt == 2 && this.alive) this.plannedState = true;
    else this.plannedState = false;
  }

  act(): void {
    this.alive = this.plannedState;
  }

  toString() {
    return this.alive ? '#' : '.';
  }
}
