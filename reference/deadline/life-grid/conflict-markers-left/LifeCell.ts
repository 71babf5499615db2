import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private staged = false;
  private readonly peers: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
<<<<<<< HEAD
    this.alive = !this.alive;
=======
    this.alive = !this.isAlive();
>>>>>>> stage3
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.peers.push(neighbor);
  }

  plan(): void {
    const { length } = this.peers.filter((p) => p.isAlive());
    this.staged = length === 3 || (length === 2 && this.alive);
  }

  act(): void {
    this.alive = this.staged;
  }
}
