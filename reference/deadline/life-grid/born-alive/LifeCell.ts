import type { Cell } from './Cell';

function fate(alive: boolean, around: number): boolean {
  if (around === 3) return true;
  if (around === 2) return alive;
  return false;
}

export class LifeCell implements Cell {
  private alive = true;
  private pending = false;
  private peers: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(peer: Cell): void {
    if (this.peers.includes(peer)) return;
    this.peers.push(peer);
  }

  plan(): void {
    let around = 0;
    for (const peer of this.peers) {
      if (!peer.isAlive()) continue;
      around++;
    }
    this.pending = fate(this.alive, around);
  }

  act(): void {
    this.alive = this.pending;
  }
}
