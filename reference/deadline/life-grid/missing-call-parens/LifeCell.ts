import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private cellIsAlive: boolean = false;
  private cellWillBeAlive: boolean = false;
  private arrayOfNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.cellIsAlive;
  }

  toggle(): void {
    this.cellIsAlive = !this.cellIsAlive;
  }

  die(): void {
    this.cellIsAlive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.arrayOfNeighbors.push(neighbor);
  }

  private survives(numberOfLiveNeighbors: number): boolean {
    return
      numberOfLiveNeighbors === 2 || numberOfLiveNeighbors === 3;
  }

  plan(): void {
    const numberOfLiveNeighbors =
      this.arrayOfNeighbors.filter((neighbor) => neighbor.isAlive()).length;
    if (this.cellIsAlive && this.survives(numberOfLiveNeighbors)) {
      this.cellWillBeAlive = true;
    } else {
      this.cellWillBeAlive =
        !this.cellIsAlive && numberOfLiveNeighbors === 3;
    }
  }

  act(): void {
    this.cellIsAlive = this.cellWillBeAlive;
  }
}
