import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false;
  private shouldFlip = false;
  private peers: Cell[] = [];

  public isAlive(): boolean {
    return this.occupied;
  }

  public toggle(): void {
    this.occupied = !this.occupied;
  }

  public die(): void {
    this.occupied = false;
  }

  public addNeighbor(neighbor: Cell): void {
    this.peers.push(neighbor);
  }

  public plan(): void {
    let livePeers = 0;
    for (const peer of this.peers) {
      if (peer.isAlive()) livePeers++;
    }
    /* only remember whether something has to change */
    this.shouldFlip = this.occupied ? livePeers < 2 || livePeers > 3 : livePeers === 3;
  }

  public act(): void {
    if (this.shouldFlip) this.toggle();
    this.shouldFlip = false;
  }
}
