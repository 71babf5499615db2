import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean;
  private fate: boolean;
  private links: Cell[];

  constructor() {
    this.alive = true;
    this.fate = false;
    this.links = [];
  }

  isAlive(): boolean {
    if (this.alive) {
      return true;
    }
    return false;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.links.unshift(neighbor);
  }

  plan(): void {
    let found = 0;
    for (let i = this.links.length - 1; i >= 0; i--) {
      if (this.links[i].isAlive()) found++;
    }
    const least = this.alive ? 2 : 3;
    this.fate = found >= least && found <= 3;
  }

  act(): void {
    this.alive = this.fate;
  }
}
