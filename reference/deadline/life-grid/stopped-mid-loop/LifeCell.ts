import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private dead: boolean = true;
  private deadNext: boolean = true;
  private links: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.links.push(neighbor);
  }

  plan(): void {
    let found = 0;
    for (let k = this.links.length - 1; k >= 0; k--) {
      if (this.links[k].isAlive()) found++;
    }
    if (this.dead) {
      this.deadNext = found !== 3;
    } else {
      this.deadNext = found !== 2 && found !== 3;
    }
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
