import type { Cell } from './Cell';

export class LifeCell implements Cell {
  alive = false;
  planned = false;
  nbs: Cell[] = [];

  isAlive() {
    return this.alive;
  }

  toggle() {
    this.alive = !this.alive;
  }

  die() {
    this.toggle();
  }

  addNeighbor(n: Cell) {
    this.nbs.push(n);
  }

  plan() {
    let amt = this.nbs.map(n => n.isAlive()).filter(b => b).length;
    if (this.alive && (amt == 2 || amt == 3)) this.planned = true;
    else if (!this.alive && amt == 3) this.planned = true;
    else this.planned = false;
  }

  act() {
    this.alive = this.planned;
  }
}
