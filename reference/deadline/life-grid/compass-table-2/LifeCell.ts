import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private aliveNext = false;
  private readonly neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    const living = this.neighbours.filter((n) => n.isAlive()).length;
    this.aliveNext = living === 3 || (this.alive && living === 2);
  }

  act(): void {
    this.alive = this.aliveNext;
  }
}
