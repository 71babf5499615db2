import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private upcoming = false;
  private readonly peers: Cell[] = [];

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
    this.peers.push(peer);
  }

  plan(): void {
    const { length } = this.peers.filter((peer) => peer.isAlive());
    if (this.alive) {
      this.upcoming = [2, 3].includes(length);
    } else if (length === 3) {
      this.upcoming = true;
    }
  }

  act(): void {
    this.alive = this.upcoming;
  }
}
