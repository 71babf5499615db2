import type { Cell } from './Cell.ts';

const rule = (alive: boolean, n: number): boolean => (alive ? [2, 3] : [3]).some((k) => k === n);

export class LifeCell implements Cell {
  private alive = false;
  private queued = false;
  private readonly peers: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive &&= false;
  }

  addNeighbor(neighbor: Cell): void {
    this.peers = [neighbor, ...this.peers];
  }

  plan(): void {
    this.queued = rule(this.alive, this.peers.filter((p) => p.isAlive).length);
  }

  act(): void {
    this.alive = this.queued;
  }
}
