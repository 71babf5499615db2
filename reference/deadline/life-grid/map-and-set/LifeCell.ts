import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living = false;
  private verdict = false;
  readonly peers = new Set<Cell>();

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.peers.add(neighbor);
  }

  plan(): void {
    const livePeers = [...this.peers].filter((peer) => peer.isAlive());
    if (this.living) {
      this.verdict = livePeers.length === 2 || livePeers.length === 3;
    } else if (livePeers.length === 3) {
      this.verdict = true;
    }
  }

  act(): void {
    this.living = this.verdict;
  }
}
