import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private on = false;
  private nxt = false;
  private ns: Cell[] = [];

  isAlive() { return this.on; }
  toggle() { this.on = !this.on; }
  die() { this.toggle(); }
  addNeighbor(n: Cell) { this.ns.push(n); }
  plan() {
    const k = this.ns.filter(n => n.isAlive()).length;
    this.nxt = k === 3 || (this.on && k === 2);
  }
  act() { this.on = this.nxt; }
}
