import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private nextalive = false;
  private livecount = 0;
  private cellsaround: Cell[] = [];

  isAlive() {
    return this.alive;
  }

  toggle() {
    this.alive = !this.alive;
  }

  die() {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell) {
    this.cellsaround.push(neighbor);
  }

  plan() {
    this.cellsaround.forEach((c) => {
      if (c.isAlive()) this.livecount++;
    });
    if (this.alive) this.nextalive = this.livecount == 2 || this.livecount == 3;
    else this.nextalive = this.livecount == 3;
  }

  act() {
    this.alive = this.nextalive;
    this.livecount = 0;
  }
}
