import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isCurrentlyAlive = false;
  private shouldBeAliveNext = false;
  private listOfNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.isCurrentlyAlive;
  }

  toggle(): void {
    this.isCurrentlyAlive = !this.isCurrentlyAlive;
  }

  die(): void {
    this.isCurrentlyAlive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.listOfNeighbors.push(neighbor);
  }

  private applyTheRules(numberOfLiveNeighbors: number): boolean {
    if (numberOfLiveNeighbors < 2) return false;
    if (numberOfLiveNeighbors > 3) return false;
    return true;
  }

  plan(): void {
    const liveNeighbors = this.listOfNeighbors.filter((neighbor) => neighbor.isAlive());
    this.shouldBeAliveNext = this.applyTheRules(liveNeighbors.length);
  }

  act(): void {
    this.isCurrentlyAlive = this.shouldBeAliveNext;
  }
}
