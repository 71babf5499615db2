import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  private current = false;
  private upcoming = false;
  private readonly peers: Cell[] = [];

  private get livePeers(): number {
    return this.peers
      .filter((peer) => peer.isAlive)
      .length;
  }

  isAlive = (): boolean => this.current;

  toggle(): void {
    this.current = !this.current;
  }

  die(): void {
    this.current = false;
  }

  addNeighbor(peer: Cell): void {
    this.peers.push(peer);
  }

  plan(): void {
    const allowed = this.current ? [2, 3] : [3];
    this.upcoming = allowed.includes(this.livePeers);
  }

  act(): void {
    this.current = this.upcoming;
  }
}
