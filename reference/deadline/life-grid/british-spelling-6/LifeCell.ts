import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLiving = false;
  private shallLive = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  die(): void {
    this.isLiving = false;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    const livingNeighbours = this.neighbours.filter((neighbour) => neighbour.isAlive());
    const lonely = livingNeighbours.length < 2;
    const overcrowded = livingNeighbours.length > 3;
    this.shallLive = this.isLiving ? !lonely && !overcrowded : livingNeighbours.length === 3;
  }

  act(): void {
    this.isLiving = this.shallLive;
  }
}
