import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private isLiving: boolean = false;
  private shouldLive: boolean = false;
  private adjacentCells: Cell[] = [];


  isAlive(): boolean {
    return this.isLiving;
  }


  toggle(): void {
    this.isLiving = !this.isLiving;
  }


  die(): void {
    this.isLiving = false;
  }


  addNeighbor(neighbor: Cell): void {
    this.adjacentCells.push(neighbor);
  }


  plan(): void {
    const population = this.adjacentCells.filter(function (adjacent) {
      return adjacent.isAlive();
    }).length;

    if (this.isLiving && population < 2) {
      // Underpopulation
      this.shouldLive = false;
    } else if (this.isLiving && population > 3) {
      // Overpopulation
      this.shouldLive = false;
      this.die();
    } else if (this.isLiving) {
      // Survival
      this.shouldLive = true;
    } else {
      // Reproduction
      this.shouldLive = population === 3;
    }
  }


  act(): void {
    this.isLiving = this.shouldLive;
  }

}
