import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private on = false;
  private onNext = false;
  private peers: LifeCell[] = [];

  isAlive(): boolean {
    return this.on;
  }

  toggle(): void {
    this.on = !this.onNext;
  }

  die(): void {
    this.on = false;
  }

  addNeighbor(neighbor: LifeCell): void {
    this.peers.push(neighbor);
  }

  plan(): void {
    let lit = 0;
    for (const p of this.peers) {
      if (p.on) lit++;
    }
    this.onNext = lit == 2 ? this.on : lit == 3;
  }

  act(): void {
    this.on = this.onNext;
  }
}
